#include "tools/match/engines/sanmill_rules.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/merrills/board.hpp"

namespace parlour::match {
namespace {

/// What one of our variants fixes beyond its settings.
struct SanmillVariant {
    std::string_view name;
    int men = 9;
    bool has_diagonals = false;
    bool steps_while_placing = false;
    bool draws_full_board = false;
    bool forbids_mill_again = false;
};

constexpr auto sanmill_variants = std::to_array<SanmillVariant>({
    {.name = "standard"},
    {.name = "no_flying"},
    {.name = "lasker", .men = 10, .steps_while_placing = true},
    {.name = "twelve", .men = 12, .has_diagonals = true},
    {.name = "morabaraba",
     .men = 12,
     .has_diagonals = true,
     .draws_full_board = true,
     .forbids_mill_again = true},
});

/// The quiet plies that draw with three men. Sanmill has no value for "off".
int limit_at_three(const RuleSet& rules) {
    const int quiet = rules.number("quiet_limit");
    const int three = rules.number("three_limit");
    return three == 0 ? quiet : std::min(three, quiet);
}

/// The setting that Sanmill lacks or plays otherwise, and why; or nothing.
std::string sanmill_obstacle(const SanmillVariant& variant, const RuleSet& rules) {
    constexpr int longest_limit = 200;
    constexpr int shortest_limit = 5;
    if (rules.word("from_mills") == "never") {
        return "from_mills=never, for which it has no option";
    }
    if (rules.word("double_mill") == "2" && variant.has_diagonals) {
        return "double_mill=2 with diagonals, where it takes three men for three mills";
    }
    if (rules.number("quiet_limit") > longest_limit) {
        return fmt::format("a quiet_limit above {}", longest_limit);
    }
    if (limit_at_three(rules) < shortest_limit) {
        return fmt::format("a three_limit below {}", shortest_limit);
    }
    if (limit_at_three(rules) < rules.number("quiet_limit") && variant.steps_while_placing) {
        return fmt::format("a three_limit in {}, since it does not count the men in hand", variant.name);
    }
    return {};
}

/// The men of the side that is not to move, and the point of each capture. Only for the standard board.
struct Targets {
    merrills::Points men = 0;
    std::array<merrills::Points, 2> taken{};
};

Targets targets_of(const Referee& game, const std::vector<std::string>& actions) {
    const std::string position = game.position().value_or("");
    const char letter = game.turn() == Seat::p1 ? 'B' : 'W';
    Targets targets;
    for (std::size_t place = 0; place < merrills::reading_order.size(); ++place) {
        const merrills::Point point = merrills::reading_order[place];
        targets.men |= position[place] == letter ? merrills::only(point) : 0;
        for (std::size_t capture = 0; capture < targets.taken.size(); ++capture) {
            if (actions[capture + 1].ends_with(merrills::name_of(point))) {
                targets.taken[capture] = merrills::only(point);
            }
        }
    }
    return targets;
}

/// We write two captures in reading order, but a man in a mill may have had to wait for the other.
bool can_take_in_order(const Targets& targets) {
    const auto can_take = [](merrills::Points men, merrills::Points man) {
        const merrills::Points unprotected = men & ~merrills::in_mills(men);
        return unprotected == 0 || (unprotected & man) != 0;
    };
    const auto [first, second] = targets.taken;
    return can_take(targets.men, first) && can_take(targets.men & ~first, second);
}

}  // namespace

Result<std::vector<EngineOption>> sanmill_rule_options(const RuleSet& rules) {
    if (rules.game().name != "merrills") {
        return fail(errors::bad_argument, "proto=sanmill plays only -game merrills");
    }
    const auto* const variant =
        std::ranges::find(sanmill_variants, rules.variant().name, &SanmillVariant::name);
    if (variant == sanmill_variants.end()) {
        return fail(errors::bad_argument, "proto=sanmill cannot play the variant {}", rules.variant().name);
    }
    if (const std::string obstacle = sanmill_obstacle(*variant, rules); !obstacle.empty()) {
        return fail(errors::bad_argument, "proto=sanmill cannot play {}", obstacle);
    }
    const auto option = [](const char* name, auto value) {
        return EngineOption{name, fmt::format("{}", value)};
    };
    constexpr int first_player_loses = 0;
    constexpr int agreed_draw = 4;
    return std::vector{
        option("PiecesCount", variant->men),
        option("HasDiagonalLines", variant->has_diagonals),
        option("MayMoveInPlacingPhase", variant->steps_while_placing),
        option("BoardFullAction", variant->draws_full_board ? agreed_draw : first_player_loses),
        option("RestrictRepeatedMillsFormation", variant->forbids_mill_again),
        option("MayFly", rules.is_on("flying")),
        option("MayRemoveMultiple", rules.word("double_mill") == "2"),
        option("MayRemoveFromMillsAlways", rules.word("from_mills") == "always"),
        option("NMoveRule", rules.number("quiet_limit")),
        option("EndgameNMoveRule", limit_at_three(rules))};
}

std::vector<std::string> split_captures(std::string_view move) {
    std::vector<std::string> actions;
    for (const std::string_view part : split(move, 'x')) {
        actions.push_back(fmt::format("{}{}", actions.empty() ? "" : "x", part));
    }
    return actions;
}

std::vector<std::string> sanmill_actions(const Referee& game) {
    std::vector<std::string> all;
    // It follows the game only as far as the last move with two captures.
    std::unique_ptr<Referee> replay;
    const std::span moves(game.moves());
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        std::vector<std::string> actions = split_captures(moves[ply]);
        if (actions.size() > 2) {
            replay = replay ? std::move(replay) : *(*find_game("merrills"))->start(game.setup());
            static_cast<void>(replay->play_all(moves.first(ply).subspan(replay->moves().size())));
            if (!can_take_in_order(targets_of(*replay, actions))) {
                std::swap(actions[1], actions[2]);
            }
        }
        std::ranges::move(actions, std::back_inserter(all));
    }
    return all;
}

}  // namespace parlour::match
