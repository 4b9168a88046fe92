add_library(parlour_terminal_oware STATIC
    oware_board.cpp oware_editor.cpp oware_picker.cpp oware_scene.cpp oware_view.cpp)
target_link_libraries(parlour_terminal_oware PUBLIC parlour_terminal_view)
