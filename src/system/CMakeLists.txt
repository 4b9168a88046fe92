add_library(parlour_system STATIC files.cpp output.cpp pages.cpp pipe.cpp process.cpp resources.cpp workers.cpp xdg.cpp)
target_link_libraries(parlour_system PUBLIC parlour_base Threads::Threads)
