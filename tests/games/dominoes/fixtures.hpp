#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"
#include "tests/support/results.hpp"

namespace parlour::dominoes {

inline Tiles tiles_from(std::string_view text) {
    Tiles tiles = 0;
    for (const std::string_view word : split_words(text)) {
        tiles |= only(parse_tile(word).value());
    }
    return tiles;
}

/// The text before and after `moves`, from the word after `view`.
inline std::pair<std::string_view, std::string_view> halves_of(std::string_view text) {
    text.remove_prefix(text.find("view ") + 5);
    const std::size_t moves = text.find(" moves ");
    return {text.substr(0, moves), moves == std::string_view::npos ? "" : text.substr(moves + 7)};
}

inline Result<View> view_from(std::string_view text, std::string_view variant = "all_fives") {
    const auto [keys, moves] = halves_of(text);
    return parse_view(keys, moves, variant);
}

/// Every variant, for two, three and four seats and for teams.
inline std::vector<Rules> every_form() {
    std::vector<Rules> forms;
    for (const std::string_view variant : variant_names) {
        for (const int players : {2, 3, 4}) {
            forms.push_back({.variant = std::string(variant), .players = players});
        }
        forms.push_back({.variant = std::string(variant), .players = 4, .teams = true});
    }
    return forms;
}

inline std::string name_of(const Rules& rules) {
    return fmt::format("{} for {}{}", rules.variant.value_or(""), rules.players,
                       rules.teams ? " in teams" : "");
}

/// Plays seeded games at random, and shows `visit` the game before each play.
template <typename Visitor>
void each_turn(const Rules& rules, int games, Visitor visit) {
    for (int number = 0; number < games; ++number) {
        Game game = test::must(Game::start({.rules = rules, .seed = std::to_string(number)}));
        for (Random random(number); !game.outcome();) {
            visit(std::as_const(game));
            const Position& now = game.hands().back().now();
            test::must(game.play(random.pick(now.table.plays(now.playable()))));
        }
    }
}

}  // namespace parlour::dominoes
