add_library(parlour_session STATIC
    session/counting.cpp session/engine.cpp session/go.cpp session/inbox.cpp session/move_printer.cpp
    session/options.cpp session/queries.cpp session/session.cpp session/session_hash.cpp session/tablebase_cache.cpp
    session/session_pool.cpp session/user_files.cpp
)
target_link_libraries(parlour_session PUBLIC parlour_players parlour_protocol)

add_executable(parlour-engine
    command_line.cpp main.cpp
    servers/admission.cpp servers/client.cpp servers/log.cpp servers/metrics.cpp servers/outbox.cpp servers/relay.cpp
    servers/signals.cpp servers/status_server.cpp servers/stdio.cpp servers/streams.cpp servers/tcp.cpp
)
target_link_libraries(parlour-engine PRIVATE parlour_session parlour_link parlour_cli Boost::headers)
