add_library(parlour_core_saves STATIC autosave.cpp rating.cpp record_files.cpp saved_games.cpp seating.cpp tally.cpp)
target_link_libraries(parlour_core_saves PUBLIC parlour_protocol parlour_core_words parlour_system)
