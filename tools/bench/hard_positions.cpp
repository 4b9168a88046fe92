#include <algorithm>
#include <optional>
#include <set>

#include "base/random.hpp"
#include "games/merrills/notation.hpp"
#include "system/files.hpp"
#include "tables/merrills/probe.hpp"
#include "tables/merrills/table_set.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/driven_engine.hpp"

namespace parlour::bench {
namespace {

using merrills::VariantMove;
using merrills::VariantPosition;

constexpr std::string_view heading = "position\tvalue\tmoves_that_keep_it";

std::string best_move(DrivenEngine& engine, std::string_view position, std::string_view limit) {
    engine.send(fmt::format("ucinewgame\nposition fen {}", position));
    engine.wait_until_ready();
    engine.send(fmt::format("go {}", limit));
    return std::string(split_words(engine.read_until("bestmove")).at(1));
}

/// The mover's result as -1, 0 or 1, and the moves that keep it.
struct Solution {
    int result = -1;
    std::vector<std::string> moves;
};

Solution solve(const tables::Tablebase& tablebase, const VariantPosition& position) {
    Solution solution;
    for (const VariantMove move : position.moves()) {
        const std::optional<merrills::Prospect> prospect = merrills::prospect_of(tablebase, position, move);
        if (!prospect) {
            throw std::invalid_argument("--tables must name a folder that has all of Merrills");
        }
        // A slow win or loss is a draw.
        const int result = static_cast<int>(prospect->value) / 2;
        if (result > solution.result) {
            solution = {result};
        }
        if (result == solution.result) {
            solution.moves.push_back(merrills::to_text(move, position.board()));
        }
    }
    return solution;
}

/// Level 5 plays itself from random openings. Each game gives a few positions, so that no one ending fills
/// the set.
void find_hard_positions(const Arguments& arguments) {
    constexpr int random_plies = 4;
    constexpr int longest_game = 70;
    constexpr std::size_t most_in_a_game = 4;
    const merrills::TableSet set;
    tables::BlockCache cache(256);
    const tables::Tablebase tablebase(arguments.text("tables"), set.catalogue(), cache);
    DrivenEngine level = DrivenEngine::start(arguments.text("engine"), {"--option=Level=5", without_tables});
    Random random(arguments.count("seed"));
    const std::size_t wanted = arguments.count("positions");
    fmt::print("{}\n", heading);
    for (std::set<std::string> found; found.size() < wanted;) {
        const std::size_t enough = std::min(wanted, found.size() + most_in_a_game);
        VariantPosition position(set.settings());
        for (int ply = 0; ply < longest_game && found.size() < enough && !position.verdict(); ++ply) {
            const std::string text = to_text(merrills::NumberedPosition{position, ply});
            const std::string move = ply < random_plies
                                         ? merrills::to_text(random.pick(position.moves()), position.board())
                                         : best_move(level, text, "");
            const auto [result, moves] = solve(tablebase, position);
            if (ply >= random_plies && std::ranges::count(moves, move) == 0 && found.insert(text).second) {
                fmt::print("{}\t{}\t{}\n", text, result > 0 ? "win" : "draw", join(moves));
            }
            position = position.after(or_throw(merrills::parse_move(move, position.board())));
        }
    }
}

void count_errors(const Arguments& arguments) {
    const std::string text = or_throw(read_file(arguments.text("set")));
    std::vector<std::string> commands{arguments.text("engine")};
    if (!arguments.text("other").empty()) {
        commands.push_back(arguments.text("other"));
    }
    std::vector<DrivenEngine> engines;
    std::ranges::transform(commands, std::back_inserter(engines), [](const std::string& command) {
        return DrivenEngine::start(command, {without_tables});
    });
    std::vector<int> errors(engines.size());
    int positions = 0;
    for (const std::string_view line : split(text, '\n')) {
        const auto fields = split(trim(line), '\t');
        if (trim(line).empty() || trim(line) == heading) {
            continue;
        }
        if (fields.size() != 3) {
            throw std::invalid_argument(fmt::format("{} is not a line of `parlour-bench hard`", quote(line)));
        }
        ++positions;
        // They take turns, so that a busy spell costs both alike.
        for (std::size_t index = 0; index < engines.size(); ++index) {
            const std::string move = best_move(engines[index], fields[0], arguments.text("limit"));
            errors[index] += static_cast<int>(std::ranges::count(split_words(fields[2]), move) == 0);
        }
    }
    for (std::size_t index = 0; index < engines.size(); ++index) {
        fmt::print("{} errors in {} positions: {}\n", errors[index], positions, printable(commands[index]));
    }
}

}  // namespace

Benchmark hard() {
    return {"hard",
            "lists Merrills positions in which level 5 throws the result away",
            {{"engine", protocol::default_engine(), "the engine's command"},
             {"tables", "", "a folder that has all of Merrills"},
             {"positions", "1000", "how many"},
             {"seed", "1", "of the openings"}},
            find_hard_positions};
}

Benchmark mistakes() {
    return {"mistakes",
            "how often an engine with no tables goes wrong in such positions",
            {{"set", "", "a file that `hard` printed"},
             {"engine", protocol::default_engine(), "the engine's command"},
             {"other", "", "the command of another to compare it with"},
             {"limit", "movetime 10", "the words after `go`"}},
            count_errors};
}

}  // namespace parlour::bench
