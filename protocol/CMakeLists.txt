add_library(parlour_protocol STATIC commands.cpp greeting.cpp line_splitter.cpp replies.cpp)
target_link_libraries(parlour_protocol PUBLIC parlour_base)

add_subdirectory(link)
