add_library(parlour_match STATIC
    cli/command_line.cpp cli/entrants.cpp cli/foreign_words.cpp cli/job.cpp cli/outputs.cpp cli/rules.cpp
    cli/schedule.cpp cli/time_control.cpp cli/tuning.cpp
    commands/calibrate.cpp commands/check.cpp commands/job.cpp commands/match.cpp commands/report.cpp
    commands/roll_call.cpp commands/tune.cpp commands/usage.cpp
    engines/aalina.cpp engines/adapter.cpp engines/conversation.cpp engines/engine.cpp engines/halt.cpp
    engines/log.cpp engines/protocol_checks.cpp engines/roster.cpp engines/sanmill.cpp
    engines/sanmill_rules.cpp engines/search_report.cpp
    journal/comment.cpp journal/format.cpp journal/growing_file.cpp journal/journal.cpp journal/reader.cpp
    plan/conditions.cpp plan/entrant.cpp plan/openings.cpp plan/tables.cpp plan/tournament.cpp
    play/adjudicator.cpp play/annotator.cpp play/exhaustion.cpp play/game.cpp play/progress.cpp play/runner.cpp
    report/charts.cpp report/csv.cpp report/earlier_file.cpp report/figures.cpp report/game_file.cpp
    report/game_files.cpp report/game_lines.cpp report/html.cpp report/json.cpp report/outputs.cpp report/pgn.cpp report/text.cpp
    results/ledger.cpp results/summary.cpp results/tally.cpp
    stats/bradley_terry.cpp stats/ratings.cpp stats/sample.cpp stats/sprt.cpp
    tune/sparring.cpp tune/spsa.cpp tune/tuner.cpp tune/tuning_journal.cpp tune/tuning_report.cpp
)
target_link_libraries(parlour_match
    PUBLIC parlour_cli parlour_games parlour_link parlour_protocol parlour_records Threads::Threads
    PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json
)
# Eigen and the beta function are slow to compile, so their users are built apart. The matrices are too small to
# gain from vector code.
set_source_files_properties(stats/bradley_terry.cpp stats/sample.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS EIGEN_DONT_VECTORIZE)

add_executable(parlour-match main.cpp)
target_link_libraries(parlour-match PRIVATE parlour_match)
# It is the default engine.
add_dependencies(parlour-match parlour-engine)
