add_library(parlour_base STATIC
    calendar.cpp cpu.cpp crew.cpp encoding.cpp files.cpp pages.cpp pipe.cpp process.cpp spelling.cpp text.cpp
    tool.cpp xdg.cpp
)
target_include_directories(parlour_base PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src;${PROJECT_SOURCE_DIR}>"
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/parlour>)
target_compile_features(parlour_base PUBLIC cxx_std_20)
target_compile_definitions(parlour_base PUBLIC PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour_base PUBLIC fmt::fmt Threads::Threads)
target_link_libraries(parlour_base PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# Apart, so that a program that links only the rules needs no Boost library.
add_library(parlour_flags STATIC flags.cpp)
target_link_libraries(parlour_flags PUBLIC parlour_base PRIVATE Boost::program_options)
