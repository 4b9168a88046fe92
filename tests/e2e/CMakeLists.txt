add_library(conversation STATIC conversation.cpp)
target_link_libraries(conversation PUBLIC parlour_link)
target_compile_definitions(conversation PRIVATE PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

parlour_test(engine_e2e THREADED
    SOURCES daemon_test.cpp errors_test.cpp sharing_test.cpp searching_test.cpp
    LINK conversation parlour_games
    RUNS parlour-engine
)
parlour_test(programs_e2e
    SOURCES limits_test.cpp manual_test.cpp released_test.cpp
    LINK conversation
    RUNS parlour parlour-engine parlour-match parlour-solve
)
