add_library(parlour_games STATIC
    all/game_types.cpp
    board_game.cpp outcome.cpp referee.cpp registry.cpp rule_set.cpp declaration.cpp
    dominoes/declaration.cpp merrills/declaration.cpp oware/declaration.cpp
    dominoes/effects.cpp dominoes/game.cpp dominoes/hand.cpp dominoes/layout.cpp dominoes/notation.cpp
    dominoes/position_text.cpp dominoes/refusal.cpp dominoes/settings.cpp dominoes/view.cpp
    merrills/effects.cpp merrills/game.cpp merrills/mills.cpp merrills/notation.cpp merrills/refusal.cpp
    merrills/diagram.cpp merrills/sanmill.cpp merrills/settings.cpp
    oware/effects.cpp oware/game.cpp oware/notation.cpp
)
target_link_libraries(parlour_games PUBLIC parlour_base)

# Apart from the rules, which are installed and need no such library.
add_library(parlour_game_json STATIC json/catalogue_json.cpp json/effects_json.cpp json/state_json.cpp)
target_link_libraries(parlour_game_json PUBLIC parlour_games PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(parlour_game_json PRIVATE $<$<CONFIG:Release>:-O1>)
