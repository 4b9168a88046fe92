add_library(parlour_web_net STATIC engine_daemon.cpp engine_relay.cpp http.cpp)
target_link_libraries(parlour_web_net PUBLIC parlour_web_tables Boost::headers)
