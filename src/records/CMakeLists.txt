add_library(parlour_records STATIC
    record_format.cpp ending.cpp lines.cpp openings.cpp plain_text.cpp reader.cpp replay.cpp scanner.cpp settings.cpp
    tag_pair.cpp tags.cpp tokens.cpp typography.cpp writer.cpp
    formats/dominoes.cpp formats/merrills.cpp formats/oware.cpp formats/playok.cpp
)
target_link_libraries(parlour_records PUBLIC parlour_games PRIVATE parlour_system Boost::headers)
