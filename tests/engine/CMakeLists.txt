parlour_test(session THREADED SOURCES printing_test.cpp session_test.cpp LINK parlour_session)
