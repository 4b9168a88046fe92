set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)

# The kit knows no game.
add_library(parlour_terminal_kit STATIC
    kit/choice_list.cpp kit/dialogs.cpp kit/graph.cpp kit/key_hints.cpp kit/keyboard.cpp kit/keys.cpp
    kit/phrases.cpp kit/picture.cpp kit/screen.cpp kit/terminfo.cpp kit/tty.cpp)
target_include_directories(parlour_terminal_kit SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(parlour_terminal_kit PUBLIC parlour_system PRIVATE ${CURSES_LIBRARIES})

add_library(parlour_terminal STATIC
    check.cpp company.cpp exit_status.cpp list_picker.cpp menu.cpp options.cpp program.cpp replay.cpp
    request.cpp review.cpp view.cpp
    play/autosave.cpp play/commands.cpp play/engine_session.cpp play/engines.cpp play/framing.cpp
    play/front.cpp play/idle_options.cpp play/key_front.cpp play/line_front.cpp play/record_files.cpp play/scores.cpp
    play/seating.cpp play/sitting.cpp play/table_values.cpp play/timeline.cpp play/turn_loop.cpp play/typed_moves.cpp
    merrills/merrills_board.cpp merrills/merrills_picker.cpp merrills/merrills_view.cpp
    oware/oware_board.cpp oware/oware_picker.cpp oware/oware_scene.cpp oware/oware_view.cpp oware/sown_move.cpp
    dominoes/dominoes_picker.cpp dominoes/dominoes_scene.cpp dominoes/dominoes_screen.cpp dominoes/dominoes_view.cpp
    dominoes/dominoes_words.cpp dominoes/table_art.cpp dominoes/tile_art.cpp)
target_link_libraries(parlour_terminal
    PUBLIC parlour_terminal_kit parlour_games parlour_link parlour_protocol parlour_records
    PRIVATE parlour_cli)
# Drawing a frame takes well under a millisecond at any level, and this one compiles fastest.
target_compile_options(parlour_terminal PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_terminal)
# The client's bots are the engine beside it.
add_dependencies(parlour parlour-engine)
