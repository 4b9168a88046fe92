add_library(parlour_terminal_merrills STATIC
    merrills_board.cpp merrills_editor.cpp merrills_picker.cpp merrills_view.cpp)
target_link_libraries(parlour_terminal_merrills PUBLIC parlour_terminal_view)
