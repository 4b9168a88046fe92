add_library(parlour_search STATIC control.cpp deepening.cpp hash_memory.cpp limits.cpp pacer.cpp permits.cpp transposition_table.cpp threads.cpp
    hidden/race.cpp)
target_link_libraries(parlour_search PUBLIC parlour_system)
