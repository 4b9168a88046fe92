#include "clients/web/server/coach/puzzle_board.hpp"

#include "clients/core/words/phrases.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/game_views.hpp"

namespace parlour::web {

Result<std::unique_ptr<Activity>> PuzzleBoard::open(const Request& request, const core::SavedGames& saved,
                                                    const core::EngineSettings& engine) {
    const auto type = find_game(request.game);
    if (!type) {
        return type.error();
    }
    core::PuzzleLog log(**type, saved);
    std::ranges::for_each(log.faults(), log_fault);
    if (request.number && (*request.number < 1 || *request.number > std::ssize(log.puzzles()))) {
        return fail(errors::not_found, "the puzzles run from 1 to {}", log.puzzles().size());
    }
    const auto place =
        request.number ? std::optional<std::size_t>(*request.number - 1) : log.next(request.grade);
    if (!place) {
        return fail(errors::not_found, "you have solved every one of those puzzles");
    }
    return {std::make_unique<PuzzleBoard>(std::move(log), *place, engine)};
}

PuzzleBoard::PuzzleBoard(core::PuzzleLog log, std::size_t place, core::EngineSettings engine)
    : log_(std::move(log)), place_(place), attempt_(log_, place), engine_(std::move(engine)) {}

Result<Json> PuzzleBoard::obey(const Request& request) {
    const bool is_open = line_.empty() && !review_;
    if (request.verb == Verb::play && is_open) {
        return done(play(request.move));
    }
    if (request.verb == Verb::answer && is_open) {
        settle("", false);
    } else if (request.verb == Verb::go && *request.number <= std::ssize(line_)) {
        shown_ = *request.number;
        ++version_;
    } else {
        return out_of_place(request);
    }
    return done();
}

bool PuzzleBoard::update() {
    if (!review_) {
        return false;
    }
    if (const auto updated = review_->update(); !updated) {
        remark_ = core::sentence(updated.error().message);
        ++version_;
    } else if (review_->is_done()) {
        settle(review_->moves().front().move(), review_->moves().front().is_sound());
    } else {
        return true;
    }
    review_.reset();
    return false;
}

Json PuzzleBoard::view() const {
    const core::Puzzle& puzzle = attempt_.puzzle();
    core::Moment now = attempt_.start();
    for (const std::string& move : std::span(line_).first(shown_)) {
        now = *now.after(move);
    }
    const std::string_view ending = was_found_ ? "solved" : "shown";
    return {{"about", about_json(core::rules_of(*puzzle.type, *now.game))},
            {"seats", players_json(attempt_.seats())},
            {"board",
             board_json(*puzzle.type, now, attempt_.seats(), attempt_.solver(), line_.empty() && !review_)},
            {"solver", number_of(attempt_.solver())},
            {"number", place_ + 1},
            {"grade", puzzle.grade},
            {"task", puzzle.task()},
            {"status", line_.empty() ? "open" : ending},
            {"remark", remark_},
            {"line", line_},
            {"shown", shown_},
            {"solved", log_.solved()},
            {"total", log_.puzzles().size()}};
}

Result<void> PuzzleBoard::play(const std::string& move) {
    const auto next = attempt_.start().after(move);
    if (!next) {
        return next.error();
    }
    const std::string& written = next->game->moves().back();
    if (const std::optional<bool> is_right = attempt_.is_right(written)) {
        settle(written, *is_right);
    } else {
        review_.emplace(*attempt_.puzzle().type, *next->game, core::Level::max(), engine_,
                        attempt_.puzzle().moves.size());
        ++version_;
    }
    return {};
}

void PuzzleBoard::settle(const std::string& move, bool is_right) {
    const auto noted = attempt_.note(is_right);
    if (is_right || move.empty()) {
        line_ = attempt_.line_from(is_right ? move : attempt_.puzzle().answer());
        shown_ = 1;
        was_found_ = is_right;
        remark_ = attempt_.merit(line_.front());
    } else {
        remark_ = attempt_.objection(move);
    }
    if (!noted) {
        remark_ += " Your progress is not saved: " + disk_fault(noted.error()).message + ".";
    }
    ++version_;
}

}  // namespace parlour::web
