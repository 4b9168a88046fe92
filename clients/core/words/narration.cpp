#include "clients/core/words/narration.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"

namespace parlour::core {
namespace {

std::string_view forced_tile(const effects::TilePlayed& lead) {
    return lead.tile.front() == lead.tile.back() ? "highest double" : "heaviest tile";
}

std::string passes_target(int points) {
    return fmt::format("{} would pass the target, so none {} scored", count_of(points, "point"),
                       points == 1 ? "is" : "are");
}

/// Gives the sentences that an effect opens. One that only follows from another is told within that one's.
struct Narrator {
    const Effects& done;
    const Seats& seats;

    std::string operator()(const effects::ManPlaced& placed) const {
        return with_mills(placed.seat, "placed a man on " + placed.point);
    }

    std::string operator()(const effects::ManMoved& moved) const {
        return with_mills(
            moved.seat, fmt::format("{} from {} to {}", moved.flew ? "flew" : "moved", moved.from, moved.to));
    }

    std::string operator()(const effects::SeedsSown& sown) const {
        const auto* const captured = find_effect<effects::SeedsCaptured>(done);
        std::string text = fmt::format("{} sowed {} from {}", seats.name(sown.seat),
                                       count_of(std::ssize(sown.houses), "seed"), sown.from);
        text += captured != nullptr ? fmt::format(" and captured {} from {}.", captured->seeds,
                                                  series(captured->houses, "and"))
                                    : fmt::format(", ending in {}.", sown.houses.back());
        if (sown.laps) {
            text += fmt::format(" The seeds went right round the board and skipped {}, which stays empty.",
                                sown.from);
        }
        return text;
    }

    std::string operator()(const effects::CaptureForfeited& forfeited) const {
        return fmt::format("That would have taken all {} seeds, a grand slam, so the capture is forfeited.",
                           seats.possessive(opponent_of(forfeited.seat)));
    }

    std::string operator()(const effects::TilePlayed& played) const {
        std::vector<std::string> deeds{
            played.is_lead ? "led " + played.tile : fmt::format("played {} on {}", played.tile, played.arm)};
        if (played.is_forced) {
            deeds.back() += fmt::format(" (the {})", forced_tile(played));
        }
        if (played.points > 0) {
            deeds.push_back(played.points == played.count
                                ? fmt::format("scored {}", played.points)
                                : fmt::format("scored {} for a count of {}", played.points, *played.count));
        }
        if (played.goes_out) {
            deeds.emplace_back("went out");
        }
        const std::string text = tell(played.seat, deeds);
        return played.unscored == 0 ? text
                                    : fmt::format("{} {}", text, sentence(passes_target(played.unscored)));
    }

    std::string operator()(const effects::TilesDrawn& drawn) const {
        return tell(drawn.seat, {"drew " + (drawn.tiles.empty() ? count_of(drawn.count, "tile")
                                                                : series(drawn.tiles, "and"))});
    }

    std::string operator()(const effects::Passed& passed) const { return tell(passed.seat, {"passed"}); }

    std::string operator()(const effects::HandDealt& dealt) const {
        return fmt::format("That ended hand {}.", dealt.number - 1);
    }

    template <typename ToldElsewhere>
    std::string operator()(const ToldElsewhere& /*effect*/) const {
        return "";
    }

    std::string tell(Seat seat, const std::vector<std::string>& deeds) const {
        return fmt::format("{} {}.", seats.name(seat), series(deeds, "and"));
    }

    std::string with_mills(Seat seat, const std::string& deed) const {
        std::vector<std::string> deeds{deed};
        const auto mills = std::ranges::count_if(
            done, [](const Effect& effect) { return std::holds_alternative<effects::MillClosed>(effect); });
        if (mills > 0) {
            constexpr std::array<std::string_view, 3> counted{"a mill", "two mills", "three mills"};
            deeds.push_back(fmt::format("closed {}", counted.at(mills - 1)));
        }
        std::vector<std::string> points;
        for (const Effect& effect : done) {
            if (const auto* const taken = std::get_if<effects::ManTaken>(&effect)) {
                points.push_back(taken->point);
            }
        }
        if (!points.empty()) {
            deeds.push_back(fmt::format("took {} {} on {}", seats.possessive(opponent_of(seat)),
                                        points.size() == 1 ? "man" : "men", series(points, "and")));
        }
        return tell(seat, deeds) + (mills > 0 && points.empty() ? " No man could be taken." : "");
    }
};

/// `12 + 7 = 19 pips`: the tiles that the award was made from.
std::string show_sum(const effects::HandEnded& ended, const Seats& seats) {
    std::vector<int> terms;
    int own = 0;
    for (const Seat seat : seats.all()) {
        const int pips = ended.seats[index_of(seat)].pips;
        if (!seats.are_on_one_side(seat, *ended.winner) || (ended.award == "all" && pips > 0)) {
            terms.push_back(pips);
        } else if (ended.award == "difference") {
            own += pips;
        }
    }
    const std::string sum = join(terms, " + ") + (own > 0 ? fmt::format(" - {}", own) : "");
    if (own > 0 && ended.pips == 0) {
        return sum + " pips, which leaves nothing";
    }
    const bool is_rounded = ended.seats[index_of(*ended.winner)].points - ended.bonus != ended.pips;
    return fmt::format("{}{} pips{}", sum,
                       terms.size() > 1 || own > 0 ? fmt::format(" = {}", ended.pips) : "",
                       is_rounded ? ", rounded" : "");
}

std::string narrate_win(const effects::HandEnded& ended, const Seats& seats) {
    const effects::HandEnded::Leftover& winner = ended.seats[index_of(*ended.winner)];
    const std::string won = seats.team_name(*ended.winner) + " won the hand";
    if (ended.is_reset) {
        return won + ". The other side had points, so both go back to 0.";
    }
    if (winner.unscored > 0) {
        return fmt::format("{}, but {}.", won, passes_target(winner.unscored));
    }
    const int award = winner.points - ended.bonus;
    return fmt::format(
        "{}, and scored {}{}.", won,
        ended.award == "one" ? count_of(award, "point")
                             : fmt::format("{} for {}", award, show_sum(ended, seats)),
        ended.bonus > 0 ? fmt::format(", and {} for a capicua: the last tile fitted both ends", ended.bonus)
                        : "");
}

std::string narrate_tie(const effects::HandEnded& ended, const Seats& seats) {
    std::vector<std::string> shares;
    for (const Seat seat : seats.all()) {
        if (const effects::HandEnded::Leftover& left = ended.seats[index_of(seat)]; left.points > 0) {
            shares.push_back(fmt::format("{} scored {}", seats.name(seat), left.points));
        } else if (left.unscored > 0) {
            shares.push_back(
                fmt::format("{} {} would pass the target", seats.possessive(seat), left.unscored));
        }
    }
    return shares.empty() ? "The fewest pips were tied, so nobody scored."
                          : fmt::format("Two seats tied, and shared the third's {} pips: {}.", ended.pips,
                                        series(shares, "and"));
}

std::string describe_sowing(const effects::SeedsSown& sown, const Effects& foreseen) {
    const auto* const captured = find_effect<effects::SeedsCaptured>(foreseen);
    return fmt::format(
        "{}{}, ends in {}{}{}", count_of(std::ssize(sown.houses), "seed"),
        sown.laps ? ", laps the board" : "", sown.houses.back(),
        captured != nullptr ? fmt::format(", captures {}", captured->seeds) : "",
        find_effect<effects::CaptureForfeited>(foreseen) != nullptr ? ", grand slam: capture forfeited" : "");
}

std::string describe_play(const effects::TilePlayed& played) {
    std::vector<std::string> parts{
        played.is_forced ? "a forced lead" : "",
        played.count ? fmt::format("count {}", *played.count)
                     : fmt::format("leaves {} and {}", played.ends[0].face, played.ends[1].face),
        played.points > 0 ? fmt::format("scores {}", played.points) : "",
        played.unscored > 0 ? fmt::format("{} is too many", played.unscored) : "",
        played.goes_out ? "goes out" : ""};
    std::erase(parts, "");
    return join(parts, ", ");
}

/// One for each bot, or just one if they are alike. A level that follows a level needs no word of its own.
std::vector<std::string> levels_of(const Seats& seats, bool merges_alike) {
    std::vector<Level> levels;
    for (const Seat seat : seats.bots()) {
        levels.push_back(seats[seat].level);
    }
    if (merges_alike && !levels.empty() && std::ranges::count(levels, levels.front()) == std::ssize(levels)) {
        levels.resize(1);
    }
    std::vector<std::string> names;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const bool is_like_last =
            index > 0 && levels[index].elo.has_value() == levels[index - 1].elo.has_value();
        names.push_back(is_like_last ? levels[index].text() : levels[index].name());
    }
    return names;
}

}  // namespace

std::string narrate(const Effects& done, const Seats& seats) {
    std::vector<std::string> sentences;
    for (const Effect& effect : done) {
        sentences.push_back(std::visit(Narrator{done, seats}, effect));
    }
    std::erase(sentences, "");
    return join(sentences);
}

std::string narrate_award(const effects::HandEnded& ended, const Seats& seats, const RuleSet& rules) {
    if (ended.reason == "target") {
        return "That reached the target, so the tiles left are not counted.";
    }
    if (ended.reason != "blocked") {
        return narrate_win(ended, seats);
    }
    if (rules.word("blocked") == "nobody") {
        return "The hand was blocked, so nobody won it.";
    }
    if (ended.winner && rules.word("blocked") == "seat") {
        return fmt::format("The hand was blocked, and {} held the fewest pips. {}",
                           ended.winner == seats.you() ? "you" : seats.name(*ended.winner),
                           narrate_win(ended, seats));
    }
    return "The hand was blocked. " + (ended.winner ? narrate_win(ended, seats) : narrate_tie(ended, seats));
}

std::string describe_move(const Referee& game, std::string_view move) {
    const Effects foreseen = *game.foresee(move);
    if (const auto* const sown = find_effect<effects::SeedsSown>(foreseen)) {
        return describe_sowing(*sown, foreseen);
    }
    const auto* const played = find_effect<effects::TilePlayed>(foreseen);
    return played != nullptr ? describe_play(*played) : "";
}

std::string describe_seats(const Seats& seats) {
    if (seats.people().empty()) {
        return "bots of " + series(levels_of(seats, false), "and");
    }
    std::vector<std::string> people;
    bool has_names = false;
    for (const Seat seat : seats.people()) {
        people.push_back(seat == seats.you() ? "you are " + seats[seat].side + "," : seats[seat].label());
        has_names = has_names || !seats[seat].name.empty();
    }
    if (seats.bots().empty()) {
        return has_names ? series(people, "and") : "hot-seat";
    }
    return fmt::format("{} against {}", series(people, "and"), series(levels_of(seats, true), "and"));
}

std::string describe_levels(const Seats& seats) {
    const std::vector<std::string> levels = levels_of(seats, true);
    if (levels.empty()) {
        return "No bot is playing, and hints come from full strength.";
    }
    return fmt::format("The {} at {}.", seats.bots().size() == 1 ? "bot plays" : "bots play",
                       series(levels, "and"));
}

std::string stated_result(const Outcome& outcome, const Seats& seats) {
    return fmt::format("{}{}",
                       outcome.winner ? seats[*outcome.winner].label() + " won" : "the game was drawn",
                       outcome.reason == "stated" ? "" : " (" + outcome.reason + ")");
}

}  // namespace parlour::core
