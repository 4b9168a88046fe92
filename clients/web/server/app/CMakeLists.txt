add_executable(parlour-web command_line.cpp machine.cpp main.cpp page_files.cpp server.cpp)
target_link_libraries(parlour-web PRIVATE parlour_web_hall parlour_web_net parlour_cli)
target_compile_definitions(parlour-web PRIVATE PARLOUR_EMBED_DIR="${page_folder}")
add_dependencies(parlour-web parlour_page parlour-engine)

# A file that embeds others is built apart, since a unity build would ignore what it depends on.
set_source_files_properties(page_files.cpp PROPERTIES OBJECT_DEPENDS "${page_files}" SKIP_UNITY_BUILD_INCLUSION ON)
