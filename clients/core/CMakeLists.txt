# A frame takes well under a millisecond at any level, and this one compiles fastest.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_subdirectory(state)
add_subdirectory(words)
add_subdirectory(engines)
add_subdirectory(saves)
add_subdirectory(coach)

add_library(parlour_core STATIC game_session.cpp game_session_engines.cpp seat_state.cpp)
target_link_libraries(parlour_core PUBLIC parlour_core_coach)
