# Drawing a frame takes well under a millisecond at any level, and this one compiles fastest.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Each folder links only to those before it.
add_subdirectory(kit)
add_subdirectory(view)
add_subdirectory(merrills)
add_subdirectory(oware)
add_subdirectory(dominoes)
add_subdirectory(screens)
add_subdirectory(coach)
add_subdirectory(join)
add_subdirectory(app)
