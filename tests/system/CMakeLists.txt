parlour_test(system SOURCES files_test.cpp output_test.cpp resources_test.cpp)
