add_library(parlour_tables STATIC
    cache.cpp tablebase.cpp table_file.cpp
    merrills/orbits.cpp merrills/probe.cpp merrills/ranking.cpp merrills/sector.cpp merrills/table_set.cpp
    oware/layer.cpp
)
target_link_libraries(parlour_tables PUBLIC parlour_games parlour_system PRIVATE ${ZSTD_LIBRARY})
target_include_directories(parlour_tables SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
