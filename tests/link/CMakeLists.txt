parlour_test(link SOURCES child_test.cpp settings_test.cpp tcp_test.cpp LINK parlour_link Threads::Threads)
