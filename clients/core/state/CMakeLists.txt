add_library(parlour_core_state STATIC clock_notes.cpp clocks.cpp history.cpp moment.cpp move_tree.cpp seats.cpp)
target_link_libraries(parlour_core_state PUBLIC parlour_records)
