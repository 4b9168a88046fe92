cmake_minimum_required(VERSION 3.22)
project(Parlour VERSION 0.1.0 LANGUAGES CXX)

option(PARLOUR_TESTS "Build the tests" ON)
option(PARLOUR_FUZZERS "Build the libFuzzer targets, with clang" OFF)
option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)
set(PARLOUR_SANITIZERS "" CACHE STRING "As -fsanitize takes them: address,undefined or thread")
# The files are small and share their library headers, so each target builds several times faster as one unit.
option(CMAKE_UNITY_BUILD "Compile each target's files together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(NPM npm)
find_library(QRCODEGEN_LIBRARY qrcodegencpp)
if(NPM AND QRCODEGEN_LIBRARY)
    set(has_web_tools ON)
endif()
option(PARLOUR_WEB "Build parlour-web, which needs npm and qrcodegen" ${has_web_tools})

include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE AND NOT PARLOUR_SANITIZERS AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# An installed program must still find a Boost that is not the system's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Only the search gains from -O3, and asks for it; the rest builds faster without.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                    -Wno-missing-field-initializers $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 warns about its own std::string and std::optional (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(PARLOUR_SANITIZERS)
    add_compile_options(-fsanitize=${PARLOUR_SANITIZERS} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${PARLOUR_SANITIZERS})
    add_compile_definitions(_GLIBCXX_ASSERTIONS PARLOUR_SANITIZED)
endif()
if(PARLOUR_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link -O1)
elseif(PARLOUR_SANITIZERS MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # The fuzzers have time for these checks, which make unoptimised code several times slower.
    add_compile_options(-fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/support/unsanitized.txt
                        -fsanitize-address-use-after-return=never)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(Eigen3 3.3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Threads REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(UNISTRING_INCLUDE_DIR uniconv.h REQUIRED)
find_library(UNISTRING_LIBRARY unistring REQUIRED)

add_subdirectory(src/base)
add_subdirectory(src/system)
add_subdirectory(src/cli)
add_subdirectory(src/games)
add_subdirectory(src/records)
add_subdirectory(src/search)
add_subdirectory(src/nets)
add_subdirectory(src/tables)
add_subdirectory(src/players)
add_subdirectory(protocol)
add_subdirectory(src/engine)
add_subdirectory(tools/match)
add_subdirectory(clients/core)
add_subdirectory(clients/terminal)
add_subdirectory(clients/web)
add_subdirectory(tools/solve)
add_subdirectory(tools/bench)
add_subdirectory(tools/train)
add_subdirectory(tools/package)

if(PARLOUR_SANITIZERS)
    # Instrumented code is slow to optimise, so only the inner loops are.
    foreach(library base system games search players tables solving training)
        target_compile_options(parlour_${library} PRIVATE -O1)
    endforeach()
endif()

if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
