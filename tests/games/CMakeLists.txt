parlour_test(games SOURCES board_rules_test.cpp effects_test.cpp mill_variants_test.cpp rule_set_test.cpp whole_games_test.cpp LINK parlour_games)
add_subdirectory(dominoes)
