add_library(parlour_core_words STATIC
    board_reasons.cpp dominoes_reasons.cpp reasons.cpp
    dominoes_traits.cpp game_traits.cpp merrills_traits.cpp narration.cpp oware_traits.cpp phrases.cpp
    rule_words.cpp)
target_link_libraries(parlour_core_words PUBLIC parlour_core_state)
