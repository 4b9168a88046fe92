add_library(parlour_web_tables STATIC
    new_table.cpp table.cpp table_actions.cpp table_file.cpp table_screen.cpp table_store.cpp tables.cpp visitors.cpp)
target_link_libraries(parlour_web_tables PUBLIC parlour_web_messages PRIVATE ${QRCODEGEN_LIBRARY})
