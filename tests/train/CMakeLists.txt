parlour_test(train SOURCES model_test.cpp training_test.cpp LINK parlour_training)
