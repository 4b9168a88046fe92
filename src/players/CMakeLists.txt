add_library(parlour_players STATIC
    all/player_types.cpp
    board_position.cpp chances.cpp learnt_file.cpp levels.cpp player.cpp registry.cpp tablebase_ranks.cpp variety.cpp weights.cpp fitted_chances.cpp
    dominoes/continuation.cpp dominoes/dealer.cpp dominoes/deals.cpp dominoes/full_strength.cpp dominoes/likelihood.cpp
    dominoes/levels.cpp dominoes/network_policy.cpp dominoes/player.cpp dominoes/policy.cpp dominoes/policy_choice.cpp
    merrills/full_strength.cpp merrills/tablebase_probe.cpp merrills/player.cpp merrills/variant_player.cpp
    oware/full_strength.cpp oware/tablebase_probe.cpp oware/player.cpp
)
target_link_libraries(parlour_players PUBLIC parlour_game_json parlour_nets parlour_search parlour_tables)
target_compile_definitions(parlour_players PRIVATE PARLOUR_EMBED_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
# A file that embeds others is built apart, since a unity build would ignore what it depends on.
foreach(game dominoes merrills oware)
    file(GLOB_RECURSE learnt_files CONFIGURE_DEPENDS ${game}/*.bin)
    # A compiler cache cannot see what the assembler reads, so the command line names the files' contents.
    set(digests "")
    foreach(learnt_file IN LISTS learnt_files)
        file(SHA1 ${learnt_file} digest)
        string(SHA1 digests "${digests}${digest}")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${learnt_files})
    set_source_files_properties(${game}/full_strength.cpp PROPERTIES
        COMPILE_DEFINITIONS PARLOUR_EMBED_DIGEST=${digests} SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
# The variants' searches are slow to compile, so they take another core; and a new fit need not wait for any.
set_source_files_properties(merrills/variant_player.cpp fitted_chances.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(parlour_players PRIVATE $<$<CONFIG:Release>:-O3>)
