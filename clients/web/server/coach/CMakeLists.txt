add_library(parlour_web_coach STATIC lesson_board.cpp puzzle_board.cpp study.cpp study_view.cpp)
target_link_libraries(parlour_web_coach PUBLIC parlour_web_messages)
