parlour_test(records
    SOURCES annotations_test.cpp cases_test.cpp encoding_test.cpp openings_test.cpp reader_test.cpp refusals_test.cpp
            round_trip_test.cpp rules_test.cpp sanmill_test.cpp writer_test.cpp
    LINK parlour_records
)
