parlour_test(search SOURCES parts_test.cpp LINK parlour_search)
