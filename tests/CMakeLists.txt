find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)

# The tests' own code is not what takes the time, so it is built for a quick compile.
add_compile_options(-O0)
# g++ takes each file of a unit for a header, in which a fixture could not be in an anonymous namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_library(test_support STATIC support/main.cpp support/vectors.cpp)
target_compile_definitions(test_support PRIVATE PARLOUR_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(test_support PUBLIC parlour_system Boost::unit_test_framework)

# Most of a test's compile time goes on these headers.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(test_headers PRIVATE test_support)
target_precompile_headers(test_headers PRIVATE <boost/test/unit_test.hpp> <boost/test/data/test_case.hpp> <filesystem>
                          <fmt/format.h> <future> <ranges> <thread> <variant>)

add_custom_target(all_tests)
add_custom_target(threaded_tests)

# parlour_test(NAME [THREADED] [OPTIMISED] SOURCES file... [LINK target...] [RUNS program...]) makes and registers test_NAME.
# The programs that it RUNS are built first, into the folder that PARLOUR_BIN_DIR names. One that is
# THREADED also runs under ThreadSanitizer.
function(parlour_test name)
    cmake_parse_arguments(ARG "THREADED;OPTIMISED" "" "SOURCES;LINK;RUNS" ${ARGN})
    add_executable(test_${name} ${ARG_SOURCES})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE test_support ${ARG_LINK})
    add_dependencies(all_tests test_${name})
    if(ARG_OPTIMISED AND NOT PARLOUR_SANITIZERS)
        target_compile_options(test_${name} PRIVATE -O1)
    else()
        target_precompile_headers(test_${name} REUSE_FROM test_headers)
    endif()
    if(ARG_RUNS)
        add_dependencies(test_${name} ${ARG_RUNS})
        target_compile_definitions(test_${name} PRIVATE PARLOUR_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    endif()
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600
        # So that no engine finds the user's own endgame tables.
        ENVIRONMENT XDG_DATA_HOME=${PROJECT_BINARY_DIR}/tests/no-data)
    if(ARG_THREADED)
        set_tests_properties(${name} PROPERTIES LABELS threaded)
        add_dependencies(threaded_tests test_${name})
    endif()
endfunction()

add_subdirectory(base)
add_subdirectory(system)
add_subdirectory(games)
add_subdirectory(search)
add_subdirectory(nets)
add_subdirectory(players)
add_subdirectory(protocol)
add_subdirectory(engine)
add_subdirectory(e2e)
add_subdirectory(link)
add_subdirectory(players/dominoes)
add_subdirectory(records)
add_subdirectory(example_bot)
add_subdirectory(match)
add_subdirectory(core)
add_subdirectory(terminal)
if(PARLOUR_WEB)
    add_subdirectory(web)
endif()
add_subdirectory(train)
add_subdirectory(tables)
add_subdirectory(solve)
add_subdirectory(fuzz)
if(NOT PARLOUR_SANITIZERS)
    add_subdirectory(package)
    add_subdirectory(python)
endif()
