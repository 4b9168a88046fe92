#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "clients/terminal/play/engine_session.hpp"
#include "games/referee.hpp"

namespace parlour::terminal {

/// What an engine makes of a position.
struct Opinion {
    /// Legal, and as the game writes it.
    std::string move;
    /// For the side to move. There is none when the move is forced.
    std::optional<protocol::InfoScore> score;
};

struct Analysis {
    /// The best first.
    std::vector<protocol::Info> lines;
    std::optional<std::string> table_value;
};

/// The engines of one game. Each seat has a session of its own, which is told only what that seat knows. One
/// that fails is started again.
class Engines {
public:
    struct Hooks {
        Watcher watch;
        /// Told why an engine had to be started again.
        std::function<void(const std::string& cause)> restarted;
    };

    Engines(protocol::Endpoint source, std::string_view game, protocol::Milliseconds move_time, Hooks hooks)
        : source_(std::move(source)), game_(game), move_time_(move_time), hooks_(std::move(hooks)) {}

    /// Opens a seat's session, if it has none.
    Result<void> prepare(const Referee& game, Seat seat);
    /// Ends every session, for a game with other rules or another seed.
    void reset() { sessions_ = {}; }

    /// Whether an engine that has been prepared has no `Level`, and so is given a time at every level.
    bool lacks_levels() const;

    /// A bot's move, which varies with the game's seed.
    Result<Opinion> choose(const Referee& game, Level level) { return ask(game, {Purpose::play, level}); }
    /// From full strength, on a fixed number of nodes.
    Result<Opinion> hint(const Referee& game) { return ask(game, {Purpose::hint, Level{0}}); }
    /// The best move for the seat to move, among all its moves or only that one.
    Result<Opinion> consult(const Referee& game, Level level, const std::string& only_move = "") {
        return ask(game, {Purpose::judge, level, only_move});
    }
    /// A seat's score in a game with nothing hidden, played on past any forced moves.
    Result<int> appraise(const Referee& game, Seat seat, Level level);

    /// The endgame tables' value for the seat to move. An engine that fails has none, and is started again
    /// when it is next needed.
    std::optional<std::string> table_value(const Referee& game);
    /// What the engines have said of bad table files, and has not been taken before.
    std::vector<std::string> take_table_faults();

    /// Keeps the seat to move's engine analysing, and brings `analysis` up to date. Says whether it changed.
    Result<bool> analyse(const Referee& game, Analysis& analysis);
    void stop_analysis();

    static constexpr std::size_t analysis_lines = 3;

private:
    enum class Purpose : std::uint8_t { play, hint, judge };
    struct Question {
        Purpose purpose;
        Level level;
        std::string only_move;
    };

    Result<Opinion> ask(const Referee& game, const Question& question);
    Result<Opinion> ask_once(const Referee& game, const Question& question);
    Result<bool> analyse_once(const Referee& game, Analysis& analysis);

    protocol::Endpoint source_;
    std::string game_;
    protocol::Milliseconds move_time_;
    Hooks hooks_;
    std::array<std::optional<EngineSession>, max_seats> sessions_;
    std::set<std::string> table_faults_;
    bool analysis_has_failed_ = false;
};

}  // namespace parlour::terminal
