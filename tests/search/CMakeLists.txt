parlour_test(search THREADED SOURCES hash_memory_test.cpp parts_test.cpp permits_test.cpp LINK parlour_search)
