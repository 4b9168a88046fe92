add_library(parlour_base STATIC cpu.cpp crew.cpp encoding.cpp files.cpp pages.cpp text.cpp xdg.cpp)
target_include_directories(parlour_base PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
target_compile_definitions(parlour_base PUBLIC PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour_base PUBLIC fmt::fmt Threads::Threads)
target_link_libraries(parlour_base PRIVATE Boost::headers)

# Apart, so that a program that links only the rules needs no Boost library.
add_library(parlour_flags STATIC flags.cpp)
target_link_libraries(parlour_flags PUBLIC parlour_base PRIVATE Boost::program_options)
