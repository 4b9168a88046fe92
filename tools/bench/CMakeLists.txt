add_executable(parlour-bench
    driven_engine.cpp main.cpp measure.cpp
    latency.cpp
    match.cpp
    playouts.cpp
    speed.cpp
)
target_link_libraries(parlour-bench PRIVATE parlour_games parlour_link Boost::program_options Threads::Threads)
add_dependencies(parlour-bench parlour-engine parlour-match)
set_source_files_properties(playouts.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
