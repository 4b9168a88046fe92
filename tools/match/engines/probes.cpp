#include "tools/match/engines/probes.hpp"

#include <array>

#include "base/text.hpp"
#include "tools/match/engines/faults.hpp"

namespace parlour::match {
namespace {

using protocol::Go;
using protocol::Word;

/// Long enough for an engine to show that it will not wait.
constexpr Milliseconds pause(300);

Deadline soon(const Trial& trial) {
    return protocol::after(trial.patience);
}

Result<void> make_move(Referee& game, std::string_view move) {
    const auto played = game.play(move);
    return played ? played : played.error().within(fmt::format("it played {}", quote(move)));
}

Result<void> ask_for_move(const Trial& trial, Referee& game, const Go& go, Deadline deadline) {
    const auto answer = trial.engine.ask({game, go, deadline});
    return answer ? make_move(game, answer->move) : answer.error();
}

void start_search(const Trial& trial, const Go& go) {
    trial.engine.conversation().say(position_line(trial.game));
    trial.engine.conversation().tell(go);
}

/// Fails if a `bestmove` comes before the word does or, with no word, before the deadline.
Result<void> expect_no_move(const Trial& trial, std::string_view word, Deadline deadline) {
    for (;;) {
        const auto line = trial.engine.conversation().hear(deadline);
        if (!line) {
            return word.empty() && line.error().code == errors::hang ? Result<void>() : line.error();
        }
        if (first_word(*line) == "bestmove") {
            return fail(errors::illegal_move, "it said {} unasked", quote(*line));
        }
        if (!word.empty() && first_word(*line) == word) {
            return {};
        }
    }
}

Result<void> probe_moves(const Trial& trial) {
    constexpr int plies = 12;
    const auto game = trial.game.clone();
    for (int ply = 0; ply < plies && !game->outcome(); ++ply) {
        // A seat's session is only ever asked for that seat's moves.
        if (auto ready = trial.engine.new_game(game->turn(), "1"); !ready) {
            return ready;
        }
        if (auto moved = ask_for_move(trial, *game, {.move_time = Milliseconds(10)},
                                      protocol::after(2 * trial.patience));
            !moved) {
            return moved.error().within(fmt::format("move {}", ply + 1));
        }
    }
    return {};
}

Result<void> probe_move_time(const Trial& trial) {
    constexpr Milliseconds time(100);
    return ask_for_move(trial, *trial.game.clone(), {.move_time = time},
                        protocol::after(time + move_time_margin));
}

Result<void> probe_clock(const Trial& trial) {
    constexpr Milliseconds time(1000);
    Go go;
    std::fill_n(go.clocks.begin(), trial.game.seats(), protocol::SeatClock{time, Milliseconds(10)});
    return ask_for_move(trial, *trial.game.clone(), go, protocol::after(time));
}

Result<void> probe_stop(const Trial& trial) {
    start_search(trial, {.infinite = true});
    trial.engine.conversation().tell(Word::stop);
    return trial.engine.conversation().await("bestmove", soon(trial));
}

Result<void> probe_infinite(const Trial& trial) {
    start_search(trial, {.infinite = true});
    return expect_no_move(trial, {}, protocol::after(pause));
}

Result<void> probe_ready_in_search(const Trial& trial) {
    start_search(trial, {.infinite = true});
    trial.engine.conversation().tell(Word::isready);
    return trial.engine.conversation().await("readyok", soon(trial));
}

Result<void> probe_idle_stop(const Trial& trial) {
    trial.engine.conversation().tell(Word::stop);
    trial.engine.conversation().tell(Word::isready);
    return expect_no_move(trial, "readyok", soon(trial));
}

Result<void> probe_bad_input(const Trial& trial) {
    Conversation& engine = trial.engine.conversation();
    engine.say("\nxyzzy\nsetoption name Xyzzy value 1\nposition fen xyzzy\nposition startpos moves xyzzy");
    engine.tell(Word::isready);
    const auto ready = engine.await("readyok", soon(trial));
    return ready ? ask_for_move(trial, *trial.game.clone(), {.move_time = Milliseconds(10)}, soon(trial))
                 : ready;
}

Result<void> expect_end(const Trial& trial) {
    return trial.engine.conversation().ends_by(soon(trial)) ? Result<void>()
                                                            : fail(errors::hang, "it kept running");
}

Result<void> probe_quit(const Trial& trial) {
    trial.engine.conversation().tell(Word::quit);
    return expect_end(trial);
}

Result<void> probe_end_of_input(const Trial& trial) {
    trial.engine.conversation().hang_up();
    return expect_end(trial);
}

}  // namespace

std::span<const Probe> probes() {
    using enum Probe::Need;
    static constexpr std::array all{
        Probe{"handshake, options and isready", every_match,
              [](const Trial& /*started*/) { return Result<void>(); }, false},
        Probe{"legal moves", every_match, probe_moves, false},
        Probe{"go movetime", timed_match, probe_move_time, false},
        Probe{"go on a clock", timed_match, probe_clock, false},
        Probe{"stop", none, probe_stop},
        Probe{"go infinite waits for stop", none, probe_infinite},
        Probe{"isready during a search", none, probe_ready_in_search},
        Probe{"stop with no search", none, probe_idle_stop},
        Probe{"bad input", none, probe_bad_input},
        Probe{"quit", none, probe_quit, false},
        Probe{"end of input", none, probe_end_of_input, false},
    };
    return all;
}

}  // namespace parlour::match
