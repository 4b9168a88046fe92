# The rules are inline, and these tests play thousands of games.
parlour_test(dominoes_rules OPTIMISED SOURCES game_test.cpp rules_test.cpp variants_test.cpp LINK parlour_games)
