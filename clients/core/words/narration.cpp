#include "clients/core/words/narration.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"

namespace parlour::core {
namespace {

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
        if (played.points > 0) {
            deeds.push_back(fmt::format("scored {}", played.points));
        }
        if (played.goes_out) {
            deeds.emplace_back("went out");
        }
        return tell(played.seat, deeds);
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
            deeds.emplace_back(mills == 1 ? "closed a mill" : "closed two mills");
        }
        if (const auto* const taken = find_effect<effects::ManTaken>(done)) {
            deeds.push_back(
                fmt::format("took {} man on {}", seats.possessive(opponent_of(seat)), taken->point));
        }
        return tell(seat, deeds);
    }
};

/// `12 + 7 = 19 pips`, as the rules add up the tiles left.
std::string show_sum(const effects::HandEnded& ended, const Seats& seats) {
    std::vector<int> terms;
    for (const Seat seat : seats.all()) {
        if (!seats.are_on_one_side(seat, *ended.winner)) {
            terms.push_back(ended.seats[index_of(seat)].pips);
        }
    }
    const int own = std::accumulate(terms.begin(), terms.end(), 0) - ended.pips;
    std::string sum = join(terms, " + ") + (own > 0 ? fmt::format(" - {}", own) : "");
    sum += terms.size() > 1 || own > 0 ? fmt::format(" = {}", ended.pips) : "";
    return sum + (ended.seats[index_of(*ended.winner)].points == ended.pips ? " pips" : " pips, rounded");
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
    return fmt::format("{}{}{}",
                       played.count
                           ? fmt::format("count {}", *played.count)
                           : fmt::format("leaves {} and {}", played.ends[0].face, played.ends[1].face),
                       played.points > 0 ? fmt::format(", scores {}", played.points) : "",
                       played.goes_out ? ", goes out" : "");
}

/// One for each bot, or just one if they are alike.
std::vector<std::string> levels_of(const Seats& seats, bool merges_alike) {
    std::vector<std::string> levels;
    for (const Seat seat : seats.bots()) {
        levels.push_back(seats[seat].level.text());
    }
    if (merges_alike && !levels.empty() && std::ranges::count(levels, levels.front()) == std::ssize(levels)) {
        levels.resize(1);
    }
    return levels;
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

std::string narrate_award(const effects::HandEnded& ended, const Seats& seats) {
    if (ended.reason == "target") {
        return "That reached the target, so the tiles left are not counted.";
    }
    const std::string blocked = ended.reason == "blocked" ? "The hand was blocked. " : "";
    if (ended.winner) {
        return fmt::format("{}{} won the hand, and scored {} for {}.", blocked,
                           seats.team_name(*ended.winner), ended.seats[index_of(*ended.winner)].points,
                           show_sum(ended, seats));
    }
    std::vector<std::string> shares;
    for (const Seat seat : seats.all()) {
        if (const int points = ended.seats[index_of(seat)].points; points > 0) {
            shares.push_back(fmt::format("{} scored {}", seats.name(seat), points));
        }
    }
    return blocked + (shares.empty() ? "The fewest pips were tied, so nobody scored."
                                     : fmt::format("Two seats tied, and shared the third's {} pips: {}.",
                                                   ended.pips, series(shares, "and")));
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
        return "bots of level " + series(levels_of(seats, false), "and");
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
    return fmt::format("{} against level {}", series(people, "and"), series(levels_of(seats, true), "and"));
}

std::string describe_levels(const Seats& seats) {
    const std::vector<std::string> levels = levels_of(seats, true);
    if (levels.empty()) {
        return "No bot is playing, and hints come from full strength.";
    }
    return fmt::format("The {} {}.", levels.size() == 1 ? "level is" : "levels are", series(levels, "and"));
}

std::string stated_result(const Outcome& outcome, const Seats& seats) {
    return fmt::format("{}{}",
                       outcome.winner ? seats[*outcome.winner].label() + " won" : "the game was drawn",
                       outcome.reason == "stated" ? "" : " (" + outcome.reason + ")");
}

}  // namespace parlour::core
