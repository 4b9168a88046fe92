parlour_test(nets SOURCES inference_test.cpp LINK parlour_nets)

# An arm64 machine tests its NEON path above. Others do so under qemu.
find_program(ARM_COMPILER aarch64-linux-gnu-g++)
if(ARM_COMPILER AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND NOT PARLOUR_SANITIZERS)
    add_test(NAME neon_build COMMAND ${ARM_COMPILER} -std=c++20 -O2 -static -Wall -Wextra -Werror -I${PROJECT_SOURCE_DIR}
             -I${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR}/neon_check.cpp -o neon_check)
    add_test(NAME neon COMMAND qemu-aarch64 neon_check)
    set_tests_properties(neon_build PROPERTIES FIXTURES_SETUP neon)
    set_tests_properties(neon PROPERTIES FIXTURES_REQUIRED neon)
endif()
