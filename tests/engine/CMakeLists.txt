parlour_test(session THREADED SOURCES session_test.cpp LINK parlour_session)
