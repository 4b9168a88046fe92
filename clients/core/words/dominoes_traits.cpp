#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "clients/core/words/game_traits.hpp"
#include "games/dominoes/settings.hpp"

namespace parlour::core {
namespace {

std::string dominoes_subtitle(const RuleSet& rules) {
    return fmt::format("{} to {}{}", rules.variant().label, rules.number("target"),
                       rules.teams() ? ", 1+3 v 2+4" : "");
}

std::string explain_deal(const RuleSet& rules) {
    const std::string_view by_double =
        "whoever holds the highest double, or failing that the heaviest tile, and they must lead it";
    const std::map<std::string_view, std::string_view> later{
        {"next", "each seat in turn"},
        {"out", "the seat that went out, or by lot after a blocked hand"},
        {"winner", rules.is_on("reset") ? "the last winner; or, after a tie or a reset, as the first was"
                                        : "the last winner; or, if there was none, as the first was"},
        {"double", by_double}};
    const bool is_forced = rules.word("first") == "double";
    const std::string deal = fmt::format("Each seat is dealt {}.{}", count_of(rules.number("tiles"), "tile"),
                                         rules.teams() ? " Seats 1 and 3 are partners against 2 and 4." : "");
    if (is_forced && rules.word("lead") == "double") {
        return fmt::format("{} Every hand is opened by {}.", deal, by_double);
    }
    return fmt::format("{} The first hand is opened by {}. Later hands are opened by {}.", deal,
                       is_forced ? by_double : "a seat drawn by lot", later.at(rules.word("lead")));
}

std::string explain_play(const RuleSet& rules) {
    const int reserve = rules.number("reserve");
    const bool draws = reserve < rules.most(*rules.game().declaration.setting("reserve"));
    std::string text = fmt::format(
        "Lay a tile against an open end that shows the same face. If you cannot, you {}, and that is done "
        "for "
        "you.",
        draws ? "draw until you can, or pass" : "pass");
    if (draws && reserve > 0) {
        text += fmt::format(" The boneyard keeps its last {}.", count_of(reserve, "tile"));
    }
    if (rules.is_on("spinner")) {
        text += " The first double grows arms U and D once L and R lead away from it.";
    }
    if (rules.word("count") == "fives") {
        text += " When the ends add up to a multiple of five, you score that.";
    } else if (rules.word("count") == "fives_threes") {
        text +=
            " If five divides the sum of the ends, you score a point for each five; and if three does, a "
            "point "
            "for each three. So 9 scores 3, and 15 scores 8.";
    }
    return text;
}

std::string explain_award(const RuleSet& rules) {
    const std::map<std::string_view, std::string_view> awards{
        {"rounded", "the pips that the opponents still hold, to the nearest five"},
        {"others", "the pips that the opponents still hold"},
        {"difference", "the pips that the opponents still hold, less any of their own"},
        {"all", "all the pips still held, their own side's too"},
        {"one", "one point"}};
    const std::map<std::string_view, std::string_view> blocked{
        {"side", "the side with the fewest pips wins it"},
        {"seat", "the side of the seat with the fewest pips wins it"},
        {"nobody", "nobody wins it"}};
    std::string text = fmt::format(
        "Whoever goes out wins the hand, and scores {}. If it is blocked, so that none can play, {}.",
        awards.at(rules.word("award")), blocked.at(rules.word("blocked")));
    if (const int bonus = rules.number("capicua"); bonus > 0) {
        text += fmt::format(
            " Going out with a tile that is no double and fits both L and R is a capicua, and scores {} "
            "more.",
            bonus);
    }
    if (rules.is_on("reset")) {
        text += " But if the other side has points, the winner scores nothing and both go back to 0.";
    }
    if (rules.is_on("exact")) {
        return fmt::format("{} The first to exactly {} wins: points that would pass it are not scored.", text,
                           rules.number("target"));
    }
    return fmt::format("{} The first to {} wins.", text, rules.number("target"));
}

std::vector<std::string> explain_dominoes(const RuleSet& rules) {
    return {explain_deal(rules), explain_play(rules), explain_award(rules)};
}

std::vector<std::string> dominoes_ending(const Referee& game, const Seats& seats) {
    const Outcome outcome = *game.outcome();
    std::vector<Seat> sides = seats.all();
    sides.resize(game.setup().rules.sides());
    std::ranges::stable_sort(sides, {}, [&](Seat seat) { return outcome.places[index_of(seat)]; });
    std::vector<std::string> scores;
    scores.reserve(sides.size());
    for (const Seat side : sides) {
        scores.push_back(fmt::format("{} {}", seats.team_name(side), game.scores()[index_of(side)]));
    }
    std::string verdict = "The first place is shared.";
    if (outcome.winner) {
        verdict = seats.has_teams() ? seats.team_name(*outcome.winner) + " win."
                                    : seats.does(*outcome.winner, "win") + ".";
    }
    if (const auto forfeited = forfeit_words(outcome)) {
        verdict = fmt::format("{} {}. {}", seats.team_name(sides.back()), *forfeited, verdict);
    }
    return {fmt::format("Final scores: {}.", join(scores, ", ")), verdict};
}

}  // namespace

const GameTraits& dominoes_traits() {
    static const GameTraits traits{
        .game = "dominoes",
        .title = "Dominoes",
        .blurb = "All Fives, Block, Partnership and more, for two to four",
        .unit = "a point",
        .mistake = 50,
        .hides_hands = true,
        .side_name = [](Seat seat) { return fmt::format("Seat {}", number_of(seat)); },
        .subtitle = dominoes_subtitle,
        .explain = explain_dominoes,
        .ending = dominoes_ending,
        .merit = dominoes_merit,
        .fault = dominoes_fault};
    return traits;
}

}  // namespace parlour::core
