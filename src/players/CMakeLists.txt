add_library(parlour_players STATIC
    all/player_types.cpp
    board_position.cpp levels.cpp player.cpp ratings.cpp registry.cpp tablebase_ranks.cpp variety.cpp weights.cpp
    dominoes/continuation.cpp dominoes/dealer.cpp dominoes/deals.cpp dominoes/full_strength.cpp dominoes/determinizer.cpp
    dominoes/levels.cpp dominoes/player.cpp dominoes/policy.cpp dominoes/policy_choice.cpp
    merrills/full_strength.cpp merrills/tablebase_probe.cpp merrills/player.cpp
    oware/full_strength.cpp oware/tablebase_probe.cpp oware/player.cpp
)
target_link_libraries(parlour_players PUBLIC parlour_games parlour_nets parlour_search parlour_tables)
target_compile_definitions(parlour_players PRIVATE PARLOUR_PLAYERS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
foreach(game merrills oware)
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${game})
    set_source_files_properties(${game}/full_strength.cpp PROPERTIES OBJECT_DEPENDS "${folder}/network.bin;${folder}/book.bin")
endforeach()
target_compile_options(parlour_players PRIVATE $<$<CONFIG:Release>:-O3>)
