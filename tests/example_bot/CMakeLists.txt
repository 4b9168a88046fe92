parlour_test(example_bot SOURCES bot_test.cpp LINK parlour_link parlour_records RUNS parlour-match parlour-engine)
target_compile_definitions(test_example_bot PRIVATE PARLOUR_BOT="${PROJECT_SOURCE_DIR}/clients/example_bot/bot.py")
