add_library(parlour_core_coach STATIC
    analysis_board.cpp lesson.cpp lesson_scripts.cpp prospect.cpp puzzle_attempt.cpp puzzle_log.cpp puzzles.cpp
    review.cpp review_summary.cpp)
target_link_libraries(parlour_core_coach
    PUBLIC parlour_core_engines parlour_core_saves PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(parlour_core_coach PRIVATE PARLOUR_EMBED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/../puzzles")

# A file that embeds others is built apart, since a unity build would ignore what it depends on.
file(GLOB puzzle_files CONFIGURE_DEPENDS ../puzzles/*.tsv)
set_source_files_properties(puzzles.cpp PROPERTIES OBJECT_DEPENDS "${puzzle_files}" SKIP_UNITY_BUILD_INCLUSION ON)
