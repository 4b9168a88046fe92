add_library(parlour_core_engines STATIC
    engine_choice.cpp engine_seats.cpp engine_session.cpp rule_options.cpp scores.cpp table_values.cpp)
target_link_libraries(parlour_core_engines PUBLIC parlour_core_state parlour_link parlour_protocol)
