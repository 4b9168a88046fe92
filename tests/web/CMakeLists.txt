parlour_test(web
    SOURCES guards_test.cpp library_test.cpp secrets_test.cpp study_test.cpp table_test.cpp
    LINK parlour_web_hall
    RUNS parlour-engine)

if(NOT PARLOUR_SANITIZERS)
    add_test(NAME browser COMMAND node_modules/.bin/playwright test --output ${CMAKE_CURRENT_BINARY_DIR}/results
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/clients/web)
    set_tests_properties(browser PROPERTIES TIMEOUT 900 COST 200
        ENVIRONMENT PARLOUR_BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
