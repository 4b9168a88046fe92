add_library(parlour_players STATIC
    board_position.cpp levels.cpp player.cpp registry.cpp weights.cpp
    dominoes/continuation.cpp dominoes/dealer.cpp dominoes/deals.cpp dominoes/full_strength.cpp dominoes/guesser.cpp
    dominoes/levels.cpp dominoes/player.cpp dominoes/policy.cpp
    merrills/player.cpp
    oware/player.cpp
)
target_link_libraries(parlour_players PUBLIC parlour_games parlour_search)
target_compile_options(parlour_players PRIVATE $<$<CONFIG:Release>:-O3>)
