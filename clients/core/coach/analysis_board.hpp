#pragma once

#include <map>
#include <string>
#include <vector>

#include "clients/core/coach/prospect.hpp"
#include "clients/core/engines/engine_seats.hpp"
#include "clients/core/state/moment.hpp"
#include "clients/core/state/move_tree.hpp"
#include "records/record.hpp"

namespace parlour::core {

/// A game in which one person moves for every seat, goes back, and tries other lines, while an engine rates
/// each legal move. It never waits.
class AnalysisBoard {
public:
    struct MoveValue {
        Prospect prospect;
        bool is_in_book = false;
        /// How the game ends for the mover after it, where the tables know the position.
        std::optional<std::string> table_result;

        const std::string& move() const { return prospect.line.front(); }
    };

    /// At that ply of the record's main line, or at its end.
    AnalysisBoard(const records::Record& record, EngineSettings engine, std::size_t ply = SIZE_MAX,
                  TimeSource time = steady_time);

    const Moment& now() const { return now_; }
    const Referee& game() const { return *now_.game; }
    const MoveTree& tree() const { return tree_; }
    MoveTree::NodeId node() const { return at_; }
    /// The moves that have been tried from here, the latest first.
    std::vector<std::string> branches() const;

    /// A move that is new here begins a branch. The line that it leaves is kept.
    Result<void> play(std::string_view move);
    // These do nothing where there is nowhere to go.
    void back();
    void forward();
    /// Takes the last move back, and makes the next of those that were tried in its place.
    void other_branch();
    void go_to(MoveTree::NodeId node);
    /// Makes the way to a node the one that `forward` takes.
    void prefer(MoveTree::NodeId node);

    /// Takes what the engine has said. It searches longer each time, up to a limit, and then rests.
    Result<void> update();
    bool is_thinking() const { return is_thinking_; }
    /// Grows with each change to the values.
    std::uint64_t answers() const { return answers_; }
    /// The best first. Empty until the engine has answered.
    const std::vector<MoveValue>& values() const { return values_; }
    const std::optional<std::string>& table_value() const { return table_value_; }
    std::int64_t depth() const { return depth_; }
    EngineSeats& engines() { return engines_; }

    /// With the present line as the main one, and the rest as variations.
    std::string record_text() const;

private:
    void take_values(const Answer& answer);
    /// The tables' word on the next move that lacks it, or else a longer search. False if there is no more to
    /// ask.
    bool ask_next();
    std::vector<std::string> moves_to(MoveTree::NodeId node) const;

    const GameType* type_;
    Setup setup_;
    records::Details details_;
    MoveTree tree_;
    MoveTree::NodeId at_ = MoveTree::root;
    Moment now_;
    EngineSeats engines_;
    bool is_thinking_ = false;
    /// Of the search that has been asked for. None while the book is.
    std::int64_t nodes_ = 0;
    std::vector<std::string> book_moves_;
    std::vector<MoveValue> values_;
    std::optional<std::string> table_value_;
    /// By move, and the one that has been asked about.
    std::map<std::string, std::optional<std::string>> table_results_;
    std::shared_ptr<const Referee> probed_;
    std::int64_t depth_ = 0;
    std::uint64_t answers_ = 0;
};

}  // namespace parlour::core
