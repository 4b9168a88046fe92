set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)

# The kit knows no game.
add_library(parlour_terminal_kit STATIC
    choice_list.cpp columns.cpp dialogs.cpp graph.cpp key_hints.cpp keyboard.cpp keys.cpp picture.cpp screen.cpp terminfo.cpp
    tty.cpp)
target_include_directories(parlour_terminal_kit SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(parlour_terminal_kit PUBLIC parlour_system PRIVATE ${CURSES_LIBRARIES})
