#include "tools/match/engines/protocol_checks.hpp"

#include <array>

#include "base/text.hpp"
#include "tools/match/engines/faults.hpp"

namespace parlour::match {
namespace {

using protocol::Go;
using protocol::Word;

/// Long enough for an engine to show that it will not wait.
constexpr Milliseconds pause(300);

Deadline soon(const CheckSession& session) {
    return protocol::after(session.patience);
}

Result<void> make_move(Referee& game, std::string_view move) {
    const auto played = game.play(move);
    return played ? played : played.error().within(fmt::format("it played {}", quote(move)));
}

Result<void> ask_for_move(const CheckSession& session, Referee& game, const Go& go, Deadline deadline) {
    const auto answer = session.engine.ask({game, go, deadline});
    return answer ? make_move(game, answer->move) : answer.error();
}

void start_search(const CheckSession& session, const Go& go) {
    session.engine.conversation().say(position_line(session.game));
    session.engine.conversation().tell(go);
}

/// Fails if a `bestmove` comes before the word does or, with no word, before the deadline.
Result<void> expect_no_move(const CheckSession& session, std::string_view word, Deadline deadline) {
    for (;;) {
        const auto line = session.engine.conversation().hear(deadline);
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

Result<void> probe_moves(const CheckSession& session) {
    constexpr int plies = 12;
    const auto game = session.game.clone();
    for (int ply = 0; ply < plies && !game->outcome(); ++ply) {
        // A seat's session is only ever asked for that seat's moves.
        if (auto ready = session.engine.new_game(game->turn(), "1"); !ready) {
            return ready;
        }
        if (auto moved = ask_for_move(session, *game, {.move_time = Milliseconds(10)},
                                      protocol::after(2 * session.patience));
            !moved) {
            return moved.error().within(fmt::format("move {}", ply + 1));
        }
    }
    return {};
}

Result<void> probe_move_time(const CheckSession& session) {
    constexpr Milliseconds time(100);
    return ask_for_move(session, *session.game.clone(), {.move_time = time},
                        protocol::after(time + move_time_margin));
}

Result<void> probe_clock(const CheckSession& session) {
    constexpr Milliseconds time(1000);
    Go go;
    std::fill_n(go.clocks.begin(), session.game.seats(), protocol::SeatClock{time, Milliseconds(10)});
    return ask_for_move(session, *session.game.clone(), go, protocol::after(time));
}

Result<void> probe_stop(const CheckSession& session) {
    start_search(session, {.infinite = true});
    session.engine.conversation().tell(Word::stop);
    return session.engine.conversation().await("bestmove", soon(session));
}

Result<void> probe_infinite(const CheckSession& session) {
    start_search(session, {.infinite = true});
    return expect_no_move(session, {}, protocol::after(pause));
}

Result<void> probe_ready_in_search(const CheckSession& session) {
    start_search(session, {.infinite = true});
    session.engine.conversation().tell(Word::isready);
    return session.engine.conversation().await("readyok", soon(session));
}

Result<void> probe_idle_stop(const CheckSession& session) {
    session.engine.conversation().tell(Word::stop);
    session.engine.conversation().tell(Word::isready);
    return expect_no_move(session, "readyok", soon(session));
}

Result<void> probe_bad_input(const CheckSession& session) {
    Conversation& engine = session.engine.conversation();
    engine.say("\nxyzzy\nsetoption name Xyzzy value 1\nposition fen xyzzy\nposition startpos moves xyzzy");
    engine.tell(Word::isready);
    const auto ready = engine.await("readyok", soon(session));
    return ready
               ? ask_for_move(session, *session.game.clone(), {.move_time = Milliseconds(10)}, soon(session))
               : ready;
}

Result<void> expect_end(const CheckSession& session) {
    return session.engine.conversation().ends_by(soon(session)) ? Result<void>()
                                                                : fail(errors::hang, "it kept running");
}

Result<void> probe_quit(const CheckSession& session) {
    session.engine.conversation().tell(Word::quit);
    return expect_end(session);
}

Result<void> probe_end_of_input(const CheckSession& session) {
    session.engine.conversation().hang_up();
    return expect_end(session);
}

}  // namespace

std::span<const ProtocolCheck> protocol_checks() {
    using enum ProtocolCheck::Need;
    static constexpr std::array all{
        ProtocolCheck{"handshake, options and isready", every_match,
                      [](const CheckSession& /*started*/) { return Result<void>(); }, false},
        ProtocolCheck{"legal moves", every_match, probe_moves, false},
        ProtocolCheck{"go movetime", timed_match, probe_move_time, false},
        ProtocolCheck{"go on a clock", timed_match, probe_clock, false},
        ProtocolCheck{"stop", none, probe_stop},
        ProtocolCheck{"go infinite waits for stop", none, probe_infinite},
        ProtocolCheck{"isready during a search", none, probe_ready_in_search},
        ProtocolCheck{"stop with no search", none, probe_idle_stop},
        ProtocolCheck{"bad input", none, probe_bad_input},
        ProtocolCheck{"quit", none, probe_quit, false},
        ProtocolCheck{"end of input", none, probe_end_of_input, false},
    };
    return all;
}

}  // namespace parlour::match
