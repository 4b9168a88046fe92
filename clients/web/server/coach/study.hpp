#pragma once

#include <optional>
#include <vector>

#include "clients/core/coach/analysis_board.hpp"
#include "clients/core/coach/review.hpp"
#include "clients/core/saves/saved_games.hpp"
#include "clients/web/server/messages/activity.hpp"

namespace parlour::web {

/// A game on the analysis board, with its review if that is asked for.
class Study final : public Activity {
public:
    /// `games` is how many its file held. Blunders go among the puzzles of `saved`.
    Study(records::Record record, int games, core::EngineSettings engine, core::SavedGames saved);

    /// Goes to the position after these moves from the start.
    Result<void> follow(const std::vector<std::string>& moves);
    /// The game as far as the board has come, to be played on from.
    records::Record continuation() const;

    Result<Json> obey(const Request& request) override;
    bool update() override;
    std::uint64_t version() const override { return version_; }
    Json view() const override;

private:
    using NodeId = core::MoveTree::NodeId;

    Result<void> carry_out(const Request& request);
    Result<void> play(const std::string& move);
    void show_line(const std::vector<std::string>& line);
    void go_to(NodeId node);
    /// Says whether it has ended, well or badly.
    bool advance(core::Review& review);
    void finish_review();

    /// Of the game's own move that leads to that node, once it has been reviewed.
    const core::MoveReview* review_at(NodeId node) const;
    /// The game, with all that has been tried as variations.
    std::string record_text(bool is_annotated) const;
    Json line_json() const;
    Json values_json() const;
    Json review_json() const;
    Json verdict_json() const;

    records::Record record_;
    int games_;
    core::EngineSettings engine_;
    core::SavedGames saved_;
    core::Seats seats_;
    core::AnalysisBoard board_;
    /// The nodes of the game's own moves.
    std::vector<NodeId> game_nodes_;

    std::optional<core::Review> review_;
    int percent_reviewed_ = 0;
    std::vector<core::MoveReview> reviewed_;
    int new_puzzles_ = 0;

    /// While the player tries again, the engine's lines are kept from them, and the move tried is judged.
    bool is_retrying_ = false;
    std::optional<core::Review> trial_;
    std::optional<core::MoveReview> tried_;

    std::string trouble_;
    std::uint64_t version_ = 0;
};

}  // namespace parlour::web
