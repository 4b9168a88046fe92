parlour_test(players THREADED
    SOURCES board_search_test.cpp conformance_test.cpp contempt_test.cpp full_strength_test.cpp learnt_file_test.cpp
            oware_children_test.cpp rated_test.cpp variety_test.cpp
    LINK parlour_players parlour_protocol
)
if(PARLOUR_SANITIZERS STREQUAL thread)
    set_property(TEST players APPEND PROPERTY ENVIRONMENT BOOST_TEST_RUN_FILTERS=*/*threads*)
endif()
