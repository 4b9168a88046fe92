parlour_test(records
    SOURCES openings_test.cpp reader_test.cpp refusals_test.cpp round_trip_test.cpp writer_test.cpp
    LINK parlour_records
)
