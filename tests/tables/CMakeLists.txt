parlour_test(tables SOURCES files_test.cpp indexing_test.cpp LINK parlour_tables)
