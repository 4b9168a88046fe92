add_library(parlour_training STATIC
    checkpoint_directory.cpp command_line.cpp dominoes.cpp dominoes_trainer.cpp least_squares.cpp merrills.cpp
    mill_variants.cpp oware.cpp pace_fit.cpp play_trials.cpp policy_fit.cpp pressing_game.cpp prospects_fit.cpp
    sample_file.cpp training_options.cpp training_recipe.cpp
)
target_link_libraries(parlour_training PUBLIC parlour_players parlour_cli
                      PRIVATE parlour_coaching parlour_records Boost::headers Eigen3::Eigen)
# Sums of floats are vectorised only if they may be reordered.
target_compile_options(parlour_training PRIVATE $<$<CONFIG:Release>:-O3 -ffast-math>)
# Eigen is slow to compile, so its one user is built apart, and without Eigen's own vector code.
set_source_files_properties(least_squares.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS EIGEN_DONT_VECTORIZE)

add_executable(parlour-train main.cpp)
target_link_libraries(parlour-train PRIVATE parlour_training)

# What the coach rests on, from the games of the engine's own players.
add_library(parlour_coaching STATIC
    coach/chance_fit.cpp coach/hand_puzzles.cpp coach/isotonic.cpp coach/mill_puzzles.cpp coach/practice.cpp
    coach/puzzle_hunt.cpp coach/rung_fit.cpp coach/seed_puzzles.cpp shared/table_teacher.cpp
)
target_link_libraries(parlour_coaching PUBLIC parlour_players parlour_protocol parlour_records)
