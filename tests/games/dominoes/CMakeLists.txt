parlour_test(dominoes_rules SOURCES game_test.cpp rules_test.cpp LINK parlour_games)
# The rules are inline, and these tests play thousands of games.
target_compile_options(test_dominoes_rules PRIVATE $<$<CONFIG:Release>:-O1>)
