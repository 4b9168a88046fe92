add_library(parlour_link STATIC address.cpp child.cpp command.cpp link.cpp socket.cpp token.cpp url.cpp waiting.cpp)
target_link_libraries(parlour_link PUBLIC parlour_protocol parlour_system)
