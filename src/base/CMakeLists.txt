add_library(parlour_base STATIC cpu.cpp spelling.cpp text.cpp utf8.cpp)
target_include_directories(parlour_base PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src;${PROJECT_SOURCE_DIR}>"
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/parlour>)
target_compile_features(parlour_base PUBLIC cxx_std_20)
target_compile_definitions(parlour_base PUBLIC PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour_base PUBLIC fmt::fmt PRIVATE $<BUILD_INTERFACE:Boost::headers>)
