#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <thread>

#include "base/text.hpp"
#include "clients/core/coach/review.hpp"
#include "clients/core/game_session.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::test {

/// Makes sessions that have a state folder of their own, the real engine, and a clock that the test sets.
class Sessions {
public:
    core::GameSession start(std::string_view game, std::string_view seats, std::string_view clock = "",
                            Setup setup = {.seed = "core"}) {
        const core::SeatingPlan plan{must(core::parse_seat_list(seats))};
        setup.rules.players = static_cast<int>(plan.list.size());
        const auto control =
            clock.empty() ? std::nullopt : std::optional(must(core::TimeControl::parse(clock)));
        const records::Record record = must(core::new_record(*must(find_game(game)), setup, control));
        return {record, must(seat_players(record, plan)), services()};
    }

    core::GameSession load(std::string_view text, const core::SeatingPlan& plan = {}) {
        const records::Record record = must(core::open_record(folder_.write("loaded", text), nullptr));
        return {record, must(seat_players(record, plan)), services()};
    }

    core::GameSession resume() {
        std::vector<Error> faults;
        const std::filesystem::path file = must(saved_games().last_unfinished(nullptr, faults));
        const records::Record record = must(core::open_record(file, nullptr));
        return {record, must(core::seat_players(record)), services(), file};
    }

    /// Begins the turn, and waits until no engine owes an answer. No time passes on the session's clock.
    static void settle(core::GameSession& session) {
        session.begin_turn();
        const protocol::Deadline deadline = protocol::after(std::chrono::minutes(2));
        for (must(session.update()); session.is_waiting(); must(session.update())) {
            if (protocol::has_passed(deadline)) {
                throw std::runtime_error("the engine never answered");
            }
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    }

    /// Each move is made by the person whose turn it is, after this long.
    void play(core::GameSession& session, std::string_view moves, core::Milliseconds thought = {}) {
        for (const std::string_view move : split_words(moves)) {
            session.begin_turn();
            pass(thought);
            must(session.play(session.game().turn(), move));
        }
    }

    std::vector<core::MoveReview> review(const records::Record& record, std::size_t skipped = 0) {
        core::Review review(*record.type, *record.game, core::Level::max(), services().engine, skipped);
        for (must(review.update()); !review.is_done(); must(review.update())) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        return review.moves();
    }

    records::Record record_of(std::string_view text) {
        return must(core::open_record(folder_.write("record", text), nullptr));
    }

    static std::string notices(core::GameSession& session) {
        std::string all;
        for (const core::Notice& notice : session.take_notices()) {
            all += notice.text;
        }
        return all;
    }

    /// From now on the engine is a script that logs what it is told, and runs this shell command on `go`.
    void use_mock_engine(const std::string& on_go, const std::string& options = "Level Variety OwnBook") {
        engine_.command = folder_.write_script(
            "mock",
            "#!/bin/sh\nwhile read -r line; do echo \"$line\" >>\"$0.log\"; case $line in\n"
            "uci) for name in " +
                options +
                "; do echo option name $name type string; done; echo "
                "uciok;;\n"
                "isready) echo readyok;;\ngo*) " +
                on_go + ";;\nesac; done\n");
    }
    std::string mock_log() const { return must(read_file(folder_.path() / "mock.log")); }

    void pass(core::Milliseconds time) { now_ += time; }
    const Scratch& folder() const { return folder_; }
    core::SavedGames saved_games() const { return core::SavedGames(folder_.path() / "state"); }
    core::Services services() {
        return {{{.program = engine_}}, saved_games(), [this] { return now_; }};
    }

private:
    Scratch folder_;
    protocol::Program engine_{PARLOUR_BIN_DIR "/parlour-engine"};
    core::Milliseconds now_{5'000'000};
};

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

}  // namespace parlour::test
