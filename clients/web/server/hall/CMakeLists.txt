add_library(parlour_web_hall STATIC gate.cpp hall.cpp library.cpp visit.cpp)
target_link_libraries(parlour_web_hall PUBLIC parlour_web_coach parlour_web_tables)
