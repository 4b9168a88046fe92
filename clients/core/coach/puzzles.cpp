#include "clients/core/coach/puzzles.hpp"

#include <array>
#include <map>

#include "base/embed.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace parlour::core {

PARLOUR_EMBED(merrills_puzzles, "merrills.tsv")
PARLOUR_EMBED(oware_puzzles, "oware.tsv")
PARLOUR_EMBED(dominoes_puzzles, "dominoes.tsv")

namespace {

/// The grade, the variant, the position or the seed, the moves, the goal and the line.
Puzzle read_puzzle(const GameType& type, std::string_view row) {
    constexpr auto goal_names = std::to_array<std::string_view>({"win", "draw", "gain", "hand"});
    const std::vector<std::string_view> fields = split(row, '\t');
    const std::vector<std::string_view> goal = split_words(fields.at(4));
    const auto number = [](std::string_view text) { return parse_integer<int>(text).value(); };
    Puzzle puzzle{.type = &type,
                  .setup = {.rules = {.variant = std::string(fields[1])}},
                  .moves = type.split_moves(fields[3]),
                  .goal = find_named<Puzzle::Goal>(goal_names, goal.at(0)).value(),
                  .line = type.split_moves(fields.at(5)),
                  .grade = number(fields[0])};
    (type.has_deals ? puzzle.setup.seed : puzzle.setup.position.emplace()) = fields[2];
    if (puzzle.goal == Puzzle::Goal::gain) {
        puzzle.seeds = number(goal.at(1));
        puzzle.within = number(goal.at(2));
    }
    return puzzle;
}

}  // namespace

std::string Puzzle::id() const {
    return fmt::format("{:016x}", hash_text(fmt::format("{} {} {} {}", setup.rules.variant.value_or(""),
                                                        setup.position.value_or(""),
                                                        type->has_deals ? setup.seed : "", join(moves))));
}

std::string Puzzle::task() const {
    switch (goal) {
    case Goal::win:
        return "Only one move wins. Find it.";
    case Goal::draw:
        return "Only one move saves the game. Find it.";
    case Goal::gain:
        return fmt::format("Only one move is sure to capture {} seeds more than it gives away {}. Find it.",
                           seeds,
                           within == 1 ? "to the reply" : fmt::format("over the next {} moves each", within));
    case Goal::hand:
        return "One play ends this hand best for you, wherever the unseen tiles lie. Find it.";
    case Goal::mend:
        return fmt::format("In a game of yours, {} was a blunder here. Find a good move.", blunder);
    }
    return "";
}

std::vector<Puzzle> shipped_puzzles(const GameType& type) {
    const std::map<std::string_view, std::string_view> files{
        {"merrills", merrills_puzzles()}, {"oware", oware_puzzles()}, {"dominoes", dominoes_puzzles()}};
    std::vector<Puzzle> puzzles;
    const std::vector<std::string_view> rows = split(trim(files.at(type.name)), '\n');
    for (const std::string_view row : std::span(rows).subspan(1)) {
        puzzles.push_back(read_puzzle(type, row));
    }
    return puzzles;
}

}  // namespace parlour::core
