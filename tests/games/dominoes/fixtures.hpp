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
#include "games/rule_set.hpp"
#include "tests/support/results.hpp"

namespace parlour::dominoes {

inline Tiles tiles_from(std::string_view text) {
    Tiles tiles = 0;
    for (const std::string_view word : split_words(text)) {
        tiles |= only(parse_tile(word).value());
    }
    return tiles;
}

inline Deck deck_from(std::string_view text) {
    Deck deck{};
    std::ranges::transform(split(text, ','), deck.begin(),
                           [](auto tile) { return parse_tile(tile).value(); });
    return deck;
}

inline PerSeat<Tiles> hands_from(const std::vector<std::string_view>& texts) {
    PerSeat<Tiles> hands;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        hands[seat_at(index)] = tiles_from(texts[index]);
    }
    return hands;
}

inline Scores scores_from(std::string_view text) {
    Scores scores;
    std::size_t seat = 0;
    for (const std::string_view score : split(text, ',')) {
        scores[seat_at(seat++)] = parse_integer<int>(score).value();
    }
    return scores;
}

/// The text before and after `moves`, from the word after `view`.
inline std::pair<std::string_view, std::string_view> halves_of(std::string_view text) {
    text.remove_prefix(text.find("view ") + 5);
    const std::size_t moves = text.find(" moves ");
    return {text.substr(0, moves), moves == std::string_view::npos ? "" : text.substr(moves + 7)};
}

inline Result<View> view_from(std::string_view text, std::string_view variant = "all_fives") {
    const auto [keys, moves] = halves_of(text);
    return parse_view(keys, moves, {.variant = std::string(variant)});
}

/// All Fives, Draw and Block, for two, three and four seats and for teams.
inline std::vector<Rules> every_form() {
    std::vector<Rules> forms;
    for (const std::string_view variant : {"all_fives", "draw", "block"}) {
        for (const int players : {2, 3, 4}) {
            forms.push_back({.variant = std::string(variant), .players = players});
        }
        forms.push_back({.variant = std::string(variant), .players = 4, .teams = true});
    }
    return forms;
}

inline Rules rules_with(std::string_view variant, std::string_view settings, int players = 2,
                        bool teams = false) {
    return test::must(with_settings(
        game_type(), {.variant = std::string(variant), .players = players, .teams = teams}, settings));
}

/// The other variants, and house rules that stretch the hands and the boneyard. Their games are short.
inline std::vector<Rules> house_forms() {
    return {rules_with("partnership", "target=40,capicua=25", 4, true),
            rules_with("jamaican", "target=2", 4, true),
            rules_with("fives_and_threes", "target=21", 3),
            rules_with("draw", "target=30,tiles=2,reserve=0,first=double,lead=double,spinner=yes,capicua=10"),
            rules_with("all_fives", "target=30,tiles=2,first=double,exact=yes", 4),
            rules_with("all_fives", "target=50,tiles=14,spinner=no")};
}

inline std::string name_of(const Rules& rules) {
    return fmt::format("{} for {}{}", test::must(RuleSet::of(game_type(), rules)).name(), rules.players,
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
