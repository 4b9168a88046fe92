add_library(parlour_terminal_app STATIC
    check.cpp flags.cpp house_rules_menu.cpp menu.cpp menu_screen.cpp program.cpp request.cpp rule_flags.cpp
    saved_games_menu.cpp settings_menu.cpp)
target_link_libraries(parlour_terminal_app PUBLIC parlour_terminal_join parlour_cli)

add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_terminal_app)
# The client's bots are the engine beside it.
add_dependencies(parlour parlour-engine)
