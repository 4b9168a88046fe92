add_library(parlour_records STATIC
    annotation_reader.cpp comments.cpp cross_check.cpp ending.cpp line_source.cpp lines.cpp list_follower.cpp
    movetext_splitter.cpp movetext_writer.cpp notation.cpp openings.cpp plain_text.cpp reader.cpp record_format.cpp
    replay.cpp scanner.cpp settings.cpp sheet_builder.cpp tag_pair.cpp tags.cpp tokens.cpp typography.cpp writer.cpp
    written_line.cpp
    formats/dominoes.cpp formats/goldtoken.cpp formats/merrills.cpp formats/ogn.cpp formats/oware.cpp
    formats/playok.cpp
)
target_include_directories(parlour_records SYSTEM PRIVATE ${UNISTRING_INCLUDE_DIR})
target_link_libraries(parlour_records
    PUBLIC parlour_games PRIVATE parlour_system Boost::headers ${UNISTRING_LIBRARY})
