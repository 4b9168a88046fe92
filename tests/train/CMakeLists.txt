# Its play-outs are inline, and are many.
parlour_test(train OPTIMISED
    SOURCES coach_test.cpp dominoes_test.cpp model_test.cpp output_test.cpp policy_test.cpp prospects_test.cpp
            samples_test.cpp training_test.cpp
    LINK parlour_coaching parlour_link parlour_training
    RUNS parlour-train
)
if(NOT PARLOUR_SANITIZERS)
    parlour_test(puzzle_proofs OPTIMISED SOURCES puzzle_proofs_test.cpp LINK parlour_coaching parlour_core_coach)
    add_test(NAME remake COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/remake_test.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    set_tests_properties(remake PROPERTIES TIMEOUT 600 ENVIRONMENT XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/no-data)
endif()
