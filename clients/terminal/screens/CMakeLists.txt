add_library(parlour_terminal_screens STATIC
    commands.cpp exit_status.cpp framing.cpp frontend.cpp game_ui.cpp idle_options.cpp key_frontend.cpp
    line_frontend.cpp replay.cpp saved_games_table.cpp turn_loop.cpp typed_moves.cpp views.cpp)
target_link_libraries(parlour_terminal_screens
    PUBLIC parlour_terminal_merrills parlour_terminal_oware parlour_terminal_dominoes)
