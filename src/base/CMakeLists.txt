add_library(parlour_base STATIC cpu.cpp text.cpp)
target_include_directories(parlour_base PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
target_compile_definitions(parlour_base PUBLIC PARLOUR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlour_base PUBLIC fmt::fmt)
