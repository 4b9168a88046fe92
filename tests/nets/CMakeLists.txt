parlour_test(nets SOURCES inference_test.cpp LINK parlour_nets)
