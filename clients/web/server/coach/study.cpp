#include "clients/web/server/coach/study.hpp"

#include <algorithm>

#include "clients/core/coach/puzzle_log.hpp"
#include "clients/core/coach/review_summary.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/web/server/messages/game_views.hpp"
#include "records/writer.hpp"

// What a study does. What it shows is in study_view.cpp.
namespace parlour::web {
namespace {

/// The record's names, with every seat the analyst's to move.
core::Seats study_seats(const records::Record& record) {
    core::Seats seats = core::watched_seats(record);
    for (const Seat seat : seats.all()) {
        seats[seat].is_bot = false;
    }
    return seats;
}

}  // namespace

Study::Study(records::Record record, int games, core::EngineSettings engine, core::SavedGames saved)
    : record_(std::move(record)),
      games_(games),
      engine_(std::move(engine)),
      saved_(std::move(saved)),
      seats_(study_seats(record_)),
      board_(record_, engine_),
      game_nodes_(board_.tree().path_to(board_.node())) {}

Result<void> Study::follow(const std::vector<std::string>& moves) {
    board_.go_to(core::MoveTree::root);
    for (const std::string& move : moves) {
        if (auto played = board_.play(move); !played) {
            return played;
        }
    }
    return {};
}

records::Record Study::continuation() const {
    return core::continuation_of(record_, board_.game().moves());
}

Result<Json> Study::obey(const Request& request) {
    if (request.verb == Verb::download) {
        return download_json(*record_.type, record_text(true));
    }
    const Result<void> obeyed = carry_out(request);
    version_ += obeyed ? 1 : 0;
    return done(obeyed);
}

Result<void> Study::carry_out(const Request& request) {
    if (request.verb == Verb::play) {
        return play(request.move);
    }
    if (request.verb == Verb::go) {
        if (std::cmp_greater_equal(*request.number, board_.tree().size())) {
            return fail(errors::bad_value, "there is no node {}", *request.number);
        }
        go_to(*request.number);
    } else if (const core::MoveReview* const move = review_at(board_.node());
               request.verb == Verb::best && move != nullptr) {
        show_line(move->best.line);
    } else if (request.verb == Verb::retry && board_.node() != core::MoveTree::root) {
        go_to(board_.tree()[board_.node()].parent);
        is_retrying_ = true;
    } else if (request.verb == Verb::review && !game_nodes_.empty()) {
        if (!review_ && reviewed_.empty()) {
            review_.emplace(*record_.type, *record_.game, core::Level::max(), engine_);
        }
    } else {
        return out_of_place(request);
    }
    return {};
}

Result<void> Study::play(const std::string& move) {
    constexpr std::size_t most_nodes = 20'000;
    if (board_.tree().size() >= most_nodes) {
        return fail(errors::too_many, "an analysis may have {} moves", most_nodes);
    }
    auto played = board_.play(move);
    if (played) {
        tried_.reset();
        trial_.reset();
        if (std::exchange(is_retrying_, false)) {
            trial_.emplace(*record_.type, board_.game(), core::Level::max(), engine_,
                           board_.game().moves().size() - 1);
        }
    }
    return played;
}

/// In place of the last move. Only its first move stays on the board.
void Study::show_line(const std::vector<std::string>& line) {
    const NodeId fork = board_.tree()[board_.node()].parent;
    board_.go_to(fork);
    for (const std::string& move : line) {
        static_cast<void>(board_.play(move));
    }
    board_.go_to(fork);
    board_.forward();
}

void Study::go_to(NodeId node) {
    // From a move of the game, the way forward is the game's.
    if (std::ranges::count(game_nodes_, node) > 0) {
        board_.prefer(game_nodes_.back());
    }
    board_.prefer(node);
    board_.go_to(node);
    is_retrying_ = false;
    trial_.reset();
    tried_.reset();
}

bool Study::update() {
    // One search at a time, and first the one that the player waits for.
    if (trial_) {
        if (advance(*trial_)) {
            tried_ = trial_->is_done() ? std::optional(trial_->moves().front()) : std::nullopt;
            trial_.reset();
        }
    } else if (review_) {
        const int percent = 5 * static_cast<int>(20 * review_->progress());
        version_ += std::exchange(percent_reviewed_, percent) != percent ? 1 : 0;
        if (advance(*review_)) {
            finish_review();
        }
    } else {
        const std::uint64_t before = board_.answers();
        const auto updated = board_.update();
        if (!updated || board_.answers() != before) {
            trouble_ = updated ? "" : core::sentence(updated.error().message);
            ++version_;
        }
    }
    return trial_ || review_ || board_.is_thinking();
}

bool Study::advance(core::Review& review) {
    const auto updated = review.update();
    if (updated && !review.is_done()) {
        return false;
    }
    trouble_ = updated ? "" : core::sentence(updated.error().message);
    ++version_;
    return true;
}

void Study::finish_review() {
    if (review_->is_done()) {
        reviewed_ = review_->moves();
        const auto added = core::PuzzleLog(*record_.type, saved_).add_blunders(record_, reviewed_);
        new_puzzles_ = added ? *added : 0;
        trouble_ = added ? "" : core::sentence(disk_fault(added.error()).message);
    }
    review_.reset();
}

const core::MoveReview* Study::review_at(NodeId node) const {
    const auto found = std::ranges::find(game_nodes_, node);
    return found == game_nodes_.end() || reviewed_.empty() ? nullptr
                                                           : &reviewed_[found - game_nodes_.begin()];
}

std::string Study::record_text(bool is_annotated) const {
    if (game_nodes_.empty()) {
        return board_.record_text();
    }
    records::Record whole{record_.type, record_.game->clone(), record_.details};
    whole.details.annotations = board_.tree().annotations(game_nodes_.back());
    return is_annotated && !reviewed_.empty()
               ? annotated_record(whole, reviewed_, seats_)
               : records::write_record(*whole.type, *whole.game, whole.details);
}

}  // namespace parlour::web
