#include "tools/match/plan/tournament.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/random.hpp"
#include "tools/match/plan/seeds.hpp"

namespace parlour::match {

std::vector<std::size_t> Tournament::seating(GameId id) const {
    Lineup lineup = lineups[lineup_of(id)];
    if (lineup.size() > 2) {
        // Rotating the seats never changes who plays after whom, so each round shuffles that order.
        Random(seed_for(seed, Purpose::neighbours, id.round)).shuffle(lineup);
    }
    const int swaps = swaps_seats ? (plays_every_seat ? id.number : id.round) - 1 : 0;
    const std::size_t shift = static_cast<std::size_t>(swaps) + (is_reversed ? 1 : 0);
    std::vector<std::size_t> seats(static_cast<std::size_t>(rules.players));
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        seats[seat] = lineup[(seat + shift) % lineup.size()];
    }
    return seats;
}

std::optional<std::size_t> Tournament::anchor() const {
    const auto found = std::ranges::find(engines, std::optional(0), &Competitor::skill);
    return found == engines.end() ? std::nullopt : std::optional<std::size_t>(found - engines.begin());
}

Result<RuleSet> Tournament::rule_set() const {
    const auto type = find_game(game);
    return type ? RuleSet::of(**type, rules) : type.error();
}

std::string Tournament::house_rules() const {
    const auto set = rule_set();
    return set ? set->house_rules() : "";
}

int Tournament::format_version() const {
    const auto set = rule_set();
    return set ? set->format_version() : 1;
}

std::string Tournament::title() const {
    std::string text = fmt::format("{}, {}", game, rules.variant.value_or("default"));
    if (const std::string changes = house_rules(); !changes.empty()) {
        text += " with " + changes;
    }
    text +=
        rules.players > 2 ? fmt::format(", {} seats{}", rules.players, rules.teams ? " in teams" : "") : "";
    text += rules.target ? fmt::format(", to {}", *rules.target) : "";
    text += rules.reserve ? fmt::format(", reserve {}", *rules.reserve) : "";
    text += rules.repetitions ? fmt::format(", repetitions {}", *rules.repetitions) : "";
    return text;
}

std::vector<Lineup> round_robin(std::size_t engines, std::size_t sides) {
    std::vector<char> is_chosen(engines);
    std::fill_n(is_chosen.begin(), std::min(engines, sides), 1);
    std::vector<Lineup> lineups;
    do {
        Lineup& lineup = lineups.emplace_back();
        for (std::size_t engine = 0; engine < engines; ++engine) {
            if (is_chosen[engine] != 0) {
                lineup.push_back(engine);
            }
        }
    } while (std::ranges::prev_permutation(is_chosen).found);
    return lineups;
}

std::vector<Lineup> gauntlet(std::size_t engines, std::size_t sides, std::size_t seeds) {
    std::vector<Lineup> lineups = round_robin(engines, sides);
    std::erase_if(lineups, [seeds](const Lineup& lineup) { return lineup.front() >= seeds; });
    return lineups;
}

}  // namespace parlour::match
