add_library(parlour_cli STATIC flags.cpp keys.cpp tool.cpp value.cpp)
target_link_libraries(parlour_cli PUBLIC parlour_system PRIVATE Boost::program_options)
