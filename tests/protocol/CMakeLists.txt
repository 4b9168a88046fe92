parlour_test(protocol SOURCES messages_test.cpp LINK parlour_protocol)
