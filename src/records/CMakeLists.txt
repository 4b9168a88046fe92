add_library(parlour_records STATIC
    annotation_reader.cpp cross_check.cpp ending.cpp line_kinds.cpp list_follower.cpp move_list.cpp
    movetext_splitter.cpp movetext_writer.cpp numbered_moves.cpp openings.cpp reader.cpp record_format.cpp replay.cpp
    rule_tags.cpp scanner.cpp setup_tags.cpp sheet_builder.cpp tag_pair.cpp tags.cpp variant_names.cpp writer.cpp
    formats/dominoes.cpp formats/merrills.cpp formats/ogn.cpp formats/oware.cpp
    text/comments.cpp text/goldtoken.cpp text/line_source.cpp text/plain_text.cpp text/playok.cpp text/tokens.cpp
    text/typography.cpp
)
target_include_directories(parlour_records SYSTEM PRIVATE ${UNISTRING_INCLUDE_DIR})
target_link_libraries(parlour_records
    PUBLIC parlour_games PRIVATE parlour_system Boost::headers ${UNISTRING_LIBRARY})
