add_executable(mock-engine mock_engine.cpp)
set_target_properties(mock-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(mock-engine PRIVATE parlour_games parlour_protocol)

parlour_test(match_parts SOURCES coverage_test.cpp rules_test.cpp schedule_test.cpp spsa_test.cpp statistics_test.cpp
    LINK parlour_match)

parlour_test(match_runs THREADED
    SOURCES harness.cpp misbehaviour_test.cpp other_tools_test.cpp outputs_test.cpp playing_test.cpp resume_test.cpp
            tables_test.cpp tune_test.cpp variants_test.cpp
    LINK parlour_link parlour_players parlour_records nlohmann_json::nlohmann_json
    RUNS mock-engine parlour-engine parlour-match
)
target_compile_definitions(test_match_runs PRIVATE PARLOUR_MOCK_ENGINE="$<TARGET_FILE:mock-engine>")
# The longest, so it starts first.
set_tests_properties(match_runs PROPERTIES COST 100)
