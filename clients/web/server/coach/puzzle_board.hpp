#pragma once

#include <memory>
#include <optional>

#include "clients/core/coach/puzzle_attempt.hpp"
#include "clients/web/server/messages/activity.hpp"

namespace parlour::web {

/// One puzzle, until it is solved or its answer is shown.
class PuzzleBoard final : public Activity {
public:
    /// The one of the request's number, or else the next that is due.
    static Result<std::unique_ptr<Activity>> open(const Request& request, const core::SavedGames& saved,
                                                  const core::EngineSettings& engine);

    PuzzleBoard(core::PuzzleLog log, std::size_t place, core::EngineSettings engine);

    Result<Json> obey(const Request& request) override;
    bool update() override;
    std::uint64_t version() const override { return version_; }
    Json view() const override;

private:
    Result<void> play(const std::string& move);
    /// With no move, the player has given up.
    void settle(const std::string& move, bool is_right);

    core::PuzzleLog log_;
    std::size_t place_;
    core::PuzzleAttempt attempt_;
    core::EngineSettings engine_;
    /// Of a move that only the engine can judge.
    std::optional<core::Review> review_;
    /// Once it is over: the right move and what follows, and how many of those are on the board.
    std::vector<std::string> line_;
    std::size_t shown_ = 0;
    bool was_found_ = false;
    std::string remark_;
    std::uint64_t version_ = 0;
};

}  // namespace parlour::web
