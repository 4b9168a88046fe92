parlour_test(dominoes_rules SOURCES rules_test.cpp LINK parlour_games)
