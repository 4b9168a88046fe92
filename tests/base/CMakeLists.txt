parlour_test(base SOURCES random_test.cpp text_test.cpp)
