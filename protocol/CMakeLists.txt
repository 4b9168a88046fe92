add_library(parlour_protocol STATIC commands.cpp fitted_rungs.cpp greeting.cpp line_splitter.cpp ratings.cpp replies.cpp)
target_link_libraries(parlour_protocol PUBLIC parlour_base)

add_subdirectory(link)
