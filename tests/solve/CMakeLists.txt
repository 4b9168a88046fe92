parlour_test(solve THREADED SOURCES probing_test.cpp solver_test.cpp LINK parlour_session parlour_solving)
