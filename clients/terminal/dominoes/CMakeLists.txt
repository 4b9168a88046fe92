add_library(parlour_terminal_dominoes STATIC
    dominoes_picker.cpp dominoes_scene.cpp dominoes_screen.cpp dominoes_view.cpp dominoes_words.cpp seen_hand.cpp
    table_art.cpp tile_art.cpp)
target_link_libraries(parlour_terminal_dominoes PUBLIC parlour_terminal_view)
