add_library(fuzz_targets STATIC file_targets.cpp protocol_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC parlour_match parlour_session parlour_web_messages)
target_compile_definitions(fuzz_targets PRIVATE PARLOUR_RELEASED="${PROJECT_SOURCE_DIR}/tests/data/released/1")

parlour_test(fuzz_corpus SOURCES corpus_test.cpp LINK fuzz_targets)

# tools/fuzz builds and runs it.
add_executable(fuzzer EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
