parlour_test(system SOURCES files_test.cpp)
