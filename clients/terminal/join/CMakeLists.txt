find_package(OpenSSL REQUIRED)

add_library(parlour_terminal_join STATIC join_screen.cpp remote_table.cpp web_socket.cpp)
target_link_libraries(parlour_terminal_join
    PUBLIC parlour_terminal_coach PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::SSL)
