add_library(parlour_solving STATIC
    command_line.cpp inspection.cpp machine.cpp registry.cpp runner.cpp
    core/workspace.cpp
    merrills/arrivals.cpp merrills/moving.cpp merrills/placing.cpp merrills/solvable.cpp merrills/swings.cpp
    oware/retrograde.cpp oware/solvable.cpp
)
target_link_libraries(parlour_solving PUBLIC parlour_tables parlour_cli)
target_compile_options(parlour_solving PRIVATE $<$<CONFIG:Release>:-O3>)

add_executable(parlour-solve main.cpp)
target_link_libraries(parlour-solve PRIVATE parlour_solving)
