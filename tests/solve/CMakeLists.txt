# Its plain searches are many.
parlour_test(solve THREADED OPTIMISED
    SOURCES limits_test.cpp mill_rules_test.cpp probing_test.cpp solver_test.cpp variant_tables_test.cpp
    LINK parlour_link parlour_session parlour_solving
    RUNS parlour-solve
)
