# Play-outs are inline, and the linker may give the player this target's copies of them.
parlour_test(dominoes_player OPTIMISED SOURCES deals_test.cpp inference_test.cpp player_test.cpp policy_test.cpp
    search_test.cpp LINK parlour_players)

parlour_test(dominoes_protocol THREADED SOURCES protocol_test.cpp LINK parlour_games parlour_link RUNS parlour-engine)
