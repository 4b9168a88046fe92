parlour_test(search THREADED SOURCES parts_test.cpp LINK parlour_search)
