add_library(parlour_terminal_coach STATIC
    analysis_screen.cpp board_page.cpp judging.cpp lesson_screen.cpp puzzle_screen.cpp review_report.cpp
    review_screen.cpp)
target_link_libraries(parlour_terminal_coach PUBLIC parlour_terminal_screens)
