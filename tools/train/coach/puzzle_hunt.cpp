#include "tools/train/coach/puzzle_hunt.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/text.hpp"
#include "players/registry.hpp"
#include "system/files.hpp"

namespace parlour::train {
namespace {

std::string puzzles_header(std::string_view game) {
    return fmt::format("parlour puzzles 1 {}\n", game);
}

struct PuzzleRow {
    int grade;
    /// The position, or the seed and the moves.
    std::string start;
    std::string text;
};

std::vector<PuzzleRow> hunt_in_game(const Hunt& hunt, const StudyOptions& options, std::size_t number) {
    // Puzzles that followed each other would be much alike.
    constexpr std::size_t gap = 12;
    std::size_t next_ply = 0;
    Random random(hash_combine(options.seed, number));
    const std::string variant(hunt.variants[number % hunt.variants.size()]);
    const auto game = open_game(*options.game, {.variant = variant}, random.next());
    // Middling players, who leave each other chances.
    const auto top =
        static_cast<int>((*players::find_player(options.game->name))->rungs) * players::rung_parts;
    const players::SearchOptions player{.seed = std::to_string(random.next()),
                                        .rung = top / 2 + static_cast<int>(random.below(top / 4))};
    std::vector<PuzzleRow> rows;
    while (!game->outcome() && !hunt.is_spent(*game)) {
        const bool is_due = game->moves().size() >= next_ply && game->legal_moves().size() > 1;
        if (const auto find = is_due ? hunt.judge(*game) : std::nullopt) {
            next_ply = game->moves().size() + gap;
            const std::string start = game->position()
                                          ? *game->position() + '\t'
                                          : fmt::format("{}\t{}", game->setup().seed, join(game->moves()));
            rows.push_back({find->grade, start,
                            fmt::format("{}\t{}\t{}\t{}\t{}\n", find->grade, variant, start, find->goal,
                                        join(find->line))});
        }
        static_cast<void>(game->play(think(*options.game, *game, player).move()));
    }
    return rows;
}

}  // namespace

std::string hunt_puzzles(const Hunt& hunt, const StudyOptions& options, const Workers& workers) {
    // No grade has more than a quarter, so that one which is scarce does not hold the rest up.
    const int most_of_a_grade = (options.games + 3) / 4;
    std::array<std::vector<std::string>, Find::hardest> by_grade;
    std::set<std::string> starts;
    for (std::size_t played = 0; std::ssize(starts) < options.games;) {
        std::vector<std::vector<PuzzleRow>> games(std::min(options.games, 50));
        workers.share(games.size(),
                      [&](std::size_t index) { games[index] = hunt_in_game(hunt, options, played + index); });
        played += games.size();
        for (const std::vector<PuzzleRow>& rows : games) {
            for (const PuzzleRow& row : rows) {
                if (std::ssize(starts) < options.games &&
                    std::ssize(by_grade[row.grade - 1]) < most_of_a_grade &&
                    starts.insert(row.start).second) {
                    by_grade[row.grade - 1].push_back(row.text);
                }
            }
        }
        workers.report(fmt::format("{} of {} puzzles, from {} games", starts.size(), options.games, played));
    }
    std::string text = puzzles_header(options.game->name);
    for (const std::vector<std::string>& rows : by_grade) {
        text += join(rows, "");
    }
    return text;
}

bool is_puzzle_file(const std::filesystem::path& file, std::string_view game) {
    return read_head(file, puzzles_header(game).size()) == puzzles_header(game);
}

}  // namespace parlour::train
