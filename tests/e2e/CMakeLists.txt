parlour_test(engine_e2e
    SOURCES conversation.cpp daemon_test.cpp errors_test.cpp searching_test.cpp
    LINK parlour_games parlour_link
    RUNS parlour-engine
)
