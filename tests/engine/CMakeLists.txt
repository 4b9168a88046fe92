parlour_test(session SOURCES session_test.cpp LINK parlour_session)
