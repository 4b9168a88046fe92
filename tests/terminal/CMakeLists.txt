add_library(terminal_test_support STATIC emulator.cpp scripted_console.cpp)
target_link_libraries(terminal_test_support PUBLIC parlour_terminal_app)
# The emulator reads every byte of thousands of frames.
target_compile_options(terminal_test_support PRIVATE -O1)

parlour_test(terminal
    SOURCES coach_test.cpp dominoes_test.cpp files_test.cpp frames_test.cpp kit_test.cpp merrills_test.cpp mill_boards_test.cpp
            oware_test.cpp program_test.cpp rules_test.cpp sessions_test.cpp
    LINK terminal_test_support parlour_solving
    RUNS parlour)
parlour_test(terminal_e2e SOURCES end_to_end_test.cpp LINK terminal_test_support parlour_pseudo_terminal RUNS parlour)
target_compile_definitions(terminal_test_support PRIVATE PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
