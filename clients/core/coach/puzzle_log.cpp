#include "clients/core/coach/puzzle_log.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "clients/core/saves/seating.hpp"
#include "games/rule_set.hpp"

namespace parlour::core {
namespace {

constexpr int puzzle_log_version = 1;

std::filesystem::path log_path(const std::filesystem::path& folder, const GameType& type) {
    return folder / "puzzles" / fmt::format("{}.jsonl", type.name);
}

nlohmann::ordered_json blunder_entry(const Puzzle& puzzle) {
    const RuleSet rules = *RuleSet::of(*puzzle.type, puzzle.setup.rules);
    return {{"version", puzzle_log_version},
            {"blunder", puzzle.blunder},
            {"variant", rules.variant().name},
            {"rules", rules.differences()},
            {"players", rules.seats()},
            {"teams", rules.teams()},
            {"position", puzzle.setup.position.value_or("")},
            {"seed", puzzle.setup.seed},
            {"moves", puzzle.moves},
            {"line", puzzle.line}};
}

Result<Puzzle> read_blunder(const GameType& type, const nlohmann::json& entry) {
    const auto rules = with_settings(type,
                                     {.variant = entry.at("variant").get<std::string>(),
                                      .players = entry.at("players").get<int>(),
                                      .teams = entry.at("teams").get<bool>()},
                                     entry.at("rules").get<std::string>());
    if (!rules) {
        return rules.error();
    }
    const auto position = entry.at("position").get<std::string>();
    Puzzle puzzle{.type = &type,
                  .setup = {*rules, position.empty() ? std::nullopt : std::optional(position),
                            entry.at("seed").get<std::string>()},
                  .moves = entry.at("moves").get<std::vector<std::string>>(),
                  .goal = Puzzle::Goal::mend,
                  .line = entry.at("line").get<std::vector<std::string>>(),
                  .blunder = printable(entry.at("blunder").get<std::string>())};
    const auto game = type.start(puzzle.setup);
    auto legal = game ? (*game)->play_all(puzzle.moves) : game.error();
    legal = legal ? (*game)->play_all(puzzle.line) : legal;
    if (!legal || puzzle.line.empty()) {
        return legal ? fail(errors::bad_file, "it has no answer") : legal.error();
    }
    return puzzle;
}

}  // namespace

PuzzleLog::PuzzleLog(const GameType& type, const SavedGames& saved) : type_(&type), saved_(saved) {
    for (Puzzle& puzzle : shipped_puzzles(type)) {
        add(std::move(puzzle));
    }
    if (!saved.folder() || !has_contents(log_path(*saved.folder(), type))) {
        return;
    }
    const std::filesystem::path path = log_path(*saved.folder(), type);
    const Result<std::string> text = read_file(path);
    if (!text) {
        faults_.push_back(text.error().message);
        return;
    }
    int number = 0;
    for (const std::string_view line : split(*text, '\n')) {
        ++number;
        if (const auto read = trim(line).empty() ? Result<void>() : read_line(line); !read) {
            faults_.push_back(fmt::format("line {} of {} is passed over: {}", number,
                                          printable(path.string()), read.error().message));
        }
    }
}

int PuzzleLog::solved() const {
    std::set<std::size_t> places;
    for (const auto [place, is_solved] : tries_) {
        if (is_solved) {
            places.insert(place);
        }
    }
    return static_cast<int>(places.size());
}

int PuzzleLog::grade() const {
    int grade = 1;
    int run = 0;
    for (const auto [place, is_solved] : tries_) {
        if (puzzles_[place].grade >= grade) {
            run = is_solved ? std::max(run, 0) + 1 : std::min(run, 0) - 1;
        }
        if (run == 3 || run == -2) {
            grade = std::clamp(grade + (std::exchange(run, 0) > 0 ? 1 : -1), 1, Puzzle::hardest);
        }
    }
    return grade;
}

std::optional<std::size_t> PuzzleLog::next(std::optional<int> only_grade) const {
    constexpr std::size_t rest = 10;
    // For each puzzle: whether it is solved, and how many tries have been made since its last.
    std::vector<bool> is_solved(puzzles_.size());
    std::vector<std::size_t> since(puzzles_.size(), SIZE_MAX);
    for (std::size_t index = 0; index < tries_.size(); ++index) {
        is_solved[tries_[index].place] = is_solved[tries_[index].place] || tries_[index].is_solved;
        since[tries_[index].place] = tries_.size() - index - 1;
    }
    const bool wants_own = tries_.empty() || puzzles_[tries_.back().place].goal != Puzzle::Goal::mend;
    const auto lateness = [&, wanted = grade()](std::size_t place) {
        const bool is_own = puzzles_[place].goal == Puzzle::Goal::mend;
        const bool is_due_again = since[place] != SIZE_MAX;
        return std::tuple(since[place] < rest, is_own != wants_own, !is_due_again,
                          std::abs(puzzles_[place].grade - wanted), SIZE_MAX - since[place]);
    };
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < puzzles_.size(); ++place) {
        if (!is_solved[place] && only_grade.value_or(puzzles_[place].grade) == puzzles_[place].grade &&
            (!best || lateness(place) < lateness(*best))) {
            best = place;
        }
    }
    return best;
}

Result<void> PuzzleLog::note(const Puzzle& puzzle, bool is_solved) {
    tries_.push_back({place_of(puzzle.id()).value(), is_solved});
    return append(nlohmann::ordered_json{
        {"version", puzzle_log_version}, {"puzzle", puzzle.id()}, {"solved", is_solved}}
                      .dump());
}

Result<int> PuzzleLog::add_blunders(const records::Record& record, std::span<const MoveReview> moves) {
    const Seats seats = *seat_players(record);
    const auto& made = record.game->moves();
    int added = 0;
    for (const MoveReview& move : notes_seats(record) ? moves : std::span<const MoveReview>()) {
        Puzzle puzzle{.type = type_,
                      .setup = record.game->setup(),
                      .moves = {made.begin(), made.begin() + static_cast<std::ptrdiff_t>(move.ply - 1)},
                      .goal = Puzzle::Goal::mend,
                      .line = move.best.line,
                      .blunder = move.move()};
        if (move.grade != MoveReview::Grade::blunder || seats[move.seat].is_bot || place_of(puzzle.id())) {
            continue;
        }
        if (const auto kept =
                append(blunder_entry(puzzle).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
            !kept) {
            return kept.error();
        }
        add(std::move(puzzle));
        ++added;
    }
    return added;
}

Result<void> PuzzleLog::read_line(std::string_view line) try {
    const auto entry = nlohmann::json::parse(line);
    if (entry.at("version") != puzzle_log_version) {
        return fail(errors::bad_file, "it was written by a later release");
    }
    if (entry.contains("blunder")) {
        auto puzzle = read_blunder(*type_, entry);
        if (puzzle && !place_of(puzzle->id())) {
            add(*puzzle);
        }
        return puzzle ? Result<void>() : puzzle.error();
    }
    // A later release may have other puzzles.
    if (const auto place = place_of(entry.at("puzzle").get<std::string>())) {
        tries_.push_back({*place, entry.at("solved").get<bool>()});
    }
    return {};
} catch (const nlohmann::json::exception& error) {
    return fail(errors::bad_file, "{}", printable(error.what()));
}

Result<void> PuzzleLog::append(const std::string& line) const {
    if (!saved_.folder()) {
        return saved_.folder().error();
    }
    const std::filesystem::path path = log_path(*saved_.folder(), *type_);
    const Result<void> made = make_folder(path.parent_path());
    saved_.make_private();
    return made ? append_line(path, line) : made;
}

std::optional<std::size_t> PuzzleLog::place_of(std::string_view id) const {
    const auto found = std::ranges::find(ids_, id);
    return found == ids_.end() ? std::nullopt : std::optional<std::size_t>(found - ids_.begin());
}

void PuzzleLog::add(Puzzle puzzle) {
    ids_.push_back(puzzle.id());
    puzzles_.push_back(std::move(puzzle));
}

}  // namespace parlour::core
