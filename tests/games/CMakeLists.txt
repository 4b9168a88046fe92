parlour_test(games SOURCES whole_games_test.cpp LINK parlour_games)
add_subdirectory(dominoes)
