parlour_test(session THREADED SOURCES printing_test.cpp rules_test.cpp session_test.cpp user_files_test.cpp
    LINK parlour_session nlohmann_json::nlohmann_json)
