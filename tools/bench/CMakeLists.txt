add_executable(parlour-bench
    driven_engine.cpp main.cpp measure.cpp
    client.cpp
    hard_positions.cpp
    latency.cpp
    match.cpp
    paths.cpp
    playouts.cpp
    soak.cpp
    speed.cpp
)
target_link_libraries(parlour-bench PRIVATE parlour_cli parlour_link parlour_players Threads::Threads nlohmann_json::nlohmann_json)
add_dependencies(parlour-bench parlour parlour-engine parlour-match)
target_compile_options(parlour-bench PRIVATE $<$<CONFIG:Release>:-O3>)

# The client's tests run it on a pseudo-terminal too.
add_library(parlour_pseudo_terminal STATIC pseudo_terminal.cpp)
target_link_libraries(parlour_pseudo_terminal PUBLIC parlour_link PRIVATE util)
target_link_libraries(parlour-bench PRIVATE parlour_pseudo_terminal)
