add_library(parlour_training STATIC
    command_line.cpp course.cpp dominoes.cpp merrills.cpp oware.cpp syllabus.cpp workshop.cpp
)
target_link_libraries(parlour_training PUBLIC parlour_players parlour_cli PRIVATE Boost::headers)
# Sums of floats are vectorised only if they may be reordered.
target_compile_options(parlour_training PRIVATE $<$<CONFIG:Release>:-O3 -ffast-math>)

add_executable(parlour-train main.cpp)
target_link_libraries(parlour-train PRIVATE parlour_training)
