# It links the core alone, which shows that the core needs nothing of a terminal.
parlour_test(core
    SOURCES clocks_test.cpp engines_test.cpp history_test.cpp learning_test.cpp puzzles_test.cpp rating_test.cpp
            reasons_test.cpp review_test.cpp saves_test.cpp seats_test.cpp variants_test.cpp whole_games_test.cpp
    LINK parlour_core nlohmann_json::nlohmann_json
    RUNS parlour-engine)
