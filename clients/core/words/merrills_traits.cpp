#include <array>

#include "base/text.hpp"
#include "clients/core/words/game_traits.hpp"
#include "games/merrills/game.hpp"

namespace parlour::core {
namespace {

std::string merrills_subtitle(const RuleSet& rules) {
    const VariantType& variant = rules.variant();
    const VariantType& usual = rules.game().declaration.variants.front();
    if (variant.family != usual.family) {
        return std::string(variant.label);
    }
    // The usual game needs no name, and a change to it is only a note.
    return variant.name == usual.name ? "" : to_lower(variant.label);
}

std::string explain_moving(const merrills::Settings& settings) {
    std::string text = settings.steps_while_placing
                           ? fmt::format(
                                 "Each turn, place one of your {} men, or move one that is on the board a "
                                 "step along a line.",
                                 men_in_words(settings))
                           : fmt::format("Place your {} men in turn, then move them a step along a line.",
                                         men_in_words(settings));
    if (settings.board_kind == merrills::BoardKind::diagonals) {
        text += " The diagonals are lines too.";
    }
    return text + (settings.flying ? " With three men left, and none in hand, you may fly to any point."
                                   : " Men never fly.");
}

std::string explain_mills(const merrills::Settings& settings) {
    // By `FromMills`.
    constexpr std::array<std::string_view, 3> victims{"one outside a mill, if there is one",
                                                      "any one, even in a mill",
                                                      "one outside a mill, and none if all are in mills"};
    std::string text = fmt::format("Three in a line is a mill, and takes an enemy man: {}.",
                                   victims[static_cast<std::size_t>(settings.from_mills)]);
    if (settings.double_mill > 1) {
        text += " Two mills at once take two men, one after the other, as in d2xc5xa1.";
    }
    if (settings.bars_mill_again) {
        text +=
            " A man that has just stepped into a mill may not, on your next turn, step straight back to "
            "close "
            "another.";
    }
    return text;
}

std::string explain_endings(const merrills::Settings& settings) {
    std::string text = "A side with two men, or with no move, has lost.";
    if (settings.men >= settings.board().reading_order().size() / 2) {
        text += settings.full_board_draws ? " But a full board is a draw."
                                          : " So a full board loses for the side to move.";
    }
    text += fmt::format(
        " The game is drawn when a position comes up three times, or after {} plies with no placement or "
        "capture",
        settings.quiet_limit);
    if (settings.three_limit > 0 && settings.three_limit < settings.quiet_limit) {
        text += fmt::format("; after {}, while either side has three men", settings.three_limit);
    }
    return text + ".";
}

std::vector<std::string> explain_merrills(const RuleSet& rules) {
    const auto settings = merrills::Settings::of(rules);
    return {explain_moving(settings) + " " + explain_mills(settings), explain_endings(settings)};
}

std::string why_drawn(const merrills::VariantPosition& last, std::string_view reason) {
    if (reason == "no_mill") {
        return fmt::format(
            ": {} plies have passed without a {}{}", last.quiet_plies(),
            last.settings().from_mills == merrills::FromMills::never ? "capture" : "mill",
            last.quiet_limit() < last.settings().quiet_limit ? ", and a side has only three men" : "");
    }
    std::string_view why = reason == "agreement" ? " by agreement" : "";
    why = reason == "repetition" ? ": the same position has come up three times" : why;
    return std::string(reason == "full_board" ? ": the board is full" : why);
}

std::string_view why_lost(const merrills::VariantPosition& last, const Outcome& outcome, bool is_you) {
    if (const auto forfeited = forfeit_words(outcome)) {
        return *forfeited;
    }
    if (outcome.reason == "few") {
        return is_you ? "have fewer than three men" : "has fewer than three men";
    }
    if (last.empty() == 0) {
        return "cannot move, as the board is full";
    }
    return last.barred_step() ? "cannot move, as a man may not go straight back to close a mill"
                              : "cannot move";
}

std::vector<std::string> merrills_ending(const Referee& game, const Seats& seats) {
    const merrills::VariantPosition& last = dynamic_cast<const merrills::Game&>(game).now();
    const Outcome outcome = *game.outcome();
    if (!outcome.winner) {
        return {fmt::format("A draw{}.", why_drawn(last, outcome.reason))};
    }
    const Seat loser = opponent_of(*outcome.winner);
    const bool is_you = loser == seats.you();
    return {fmt::format("{}: {} {}.", seats.does(*outcome.winner, "win"), is_you ? "you" : seats.name(loser),
                        why_lost(last, outcome, is_you))};
}

}  // namespace

const GameTraits& merrills_traits() {
    static const GameTraits traits{
        .game = "merrills",
        .title = "Merrills",
        .blurb = "Nine Men's Morris and its kin: three in a line takes a man",
        .unit = "a man",
        .side_name = [](Seat seat) { return std::string(merrills::side_name(seat)); },
        .subtitle = merrills_subtitle,
        .explain = explain_merrills,
        .ending = merrills_ending};
    return traits;
}

}  // namespace parlour::core
