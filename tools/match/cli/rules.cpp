#include "tools/match/cli/rules.hpp"

#include "tools/match/engines/adapter.hpp"

namespace parlour::match {
namespace {

/// An engine that is told other rules than the referee's would only forfeit. A value that is not one of our
/// names is let through, since it may be the engine's own word for the same rules.
void refuse_other_rules(const Entrant& entrant, const Plan& plan, Objections& objections) {
    const Rules& rules = plan.tournament.rules;
    if (const auto game = find_game(entrant.option("Game").value_or("")); game && *game != plan.game) {
        objections.raise("option.Game is not the match's game; set it with -game");
    }
    if (const auto variant = plan.game->find_variant(entrant.option("Variant").value_or(""));
        variant && *variant != rules.variant) {
        objections.raise("option.Variant is not the match's variant; set it with -variant");
    }
    if (const auto count = parse_integer<int>(entrant.option("Repetitions").value_or(""));
        count && rules.repetitions && count != rules.repetitions) {
        objections.raise("option.Repetitions is not the match's; set it with -repetitions");
    }
}

/// To the chess tools, `standard` is whichever variant is the default.
std::optional<std::string> read_variant(Flags& flags) {
    const auto variant = flags.value("variant").text();
    return equal_ignoring_case(variant.value_or(""), "standard") ? std::nullopt : variant;
}

}  // namespace

void read_rules(Flags& flags, Plan& plan) {
    Objections& objections = flags.objections();
    const GameType& usual = game_types().front();
    plan.game = objections.accept(find_game(flags.value("game").text().value_or(std::string(usual.name))))
                    .value_or(&usual);

    const bool teams = flags.has("teams");
    Rules rules{.variant = read_variant(flags),
                .repetitions = flags.number("repetitions", 2, 3),
                .players = flags.number("players", 2, 4).value_or(teams ? 4 : 2),
                .teams = teams,
                .target = flags.number("target", 1, 1'000'000),
                .reserve = flags.number("reserve", 0, 1000)};
    for (const Entrant& entrant : plan.entrants) {
        rules = adapter_for(entrant.proto).with_defaults(rules);
    }
    auto game = plan.game->start({.rules = rules});
    plan.tournament.game = plan.game->name;
    plan.tournament.rules = game ? (*game)->setup().rules : rules;
    for (const Entrant& entrant : plan.entrants) {
        refuse_other_rules(entrant, plan, objections);
        if (const auto fit = adapter_for(entrant.proto).check(entrant, plan.tournament); !fit) {
            objections.raise("{}", fit.error().message);
        }
    }
    objections.accept(std::move(game));
}

}  // namespace parlour::match
