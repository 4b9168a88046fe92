add_executable(parlour-train-dominoes dominoes_policy.cpp)
target_link_libraries(parlour-train-dominoes PRIVATE parlour_players)
