parlour_test(tables THREADED SOURCES files_test.cpp indexing_test.cpp LINK parlour_tables)
