#include "clients/terminal/dominoes/dominoes_words.hpp"

#include "base/text.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::terminal {
namespace {

using dominoes::Arm;
using dominoes::Event;

std::string narrate_play(const dominoes::View& view, std::size_t index) {
    const Event& event = view.events()[index];
    std::vector<std::string> deeds{
        index == 0 ? "led " + to_text(*event.tile)
                   : fmt::format("played {} on {}", to_text(*event.tile), letter_of(event.arm))};
    if (event.points > 0) {
        deeds.push_back(fmt::format("scored {}", event.points));
    }
    if (index + 1 == view.events().size() && view.ending() == dominoes::Ending::out) {
        deeds.emplace_back("went out");
    }
    return series(deeds, "and");
}

/// `12 + 7 = 19`, as the rules add up the tiles left.
std::string show_sum(const dominoes::View& view, Seat winner) {
    const dominoes::Settings& settings = view.settings();
    const dominoes::Summary& summary = *view.summary();
    std::vector<int> terms;
    for (const Seat seat : settings.each_seat()) {
        if (!settings.is_same_side(seat, winner)) {
            terms.push_back(dominoes::pips_in(summary.tiles_left[seat]));
        }
    }
    const int own =
        settings.is_all_fives() || settings.teams ? 0 : dominoes::pips_in(summary.tiles_left[winner]);
    std::string sum = join(terms, " + ") + (own > 0 ? fmt::format(" - {}", own) : "");
    sum += terms.size() > 1 || own > 0 ? fmt::format(" = {}", summary.award.pips) : "";
    return sum + (summary.award.points[winner] == summary.award.pips ? " pips" : " pips, rounded");
}

}  // namespace

Picture score_board(const dominoes::View& view, const Company& company, int width) {
    const dominoes::Scores& scores = view.summary() ? view.summary()->scores : view.scores();
    std::vector<Line> items;
    for (const Seat seat : view.settings().each_seat()) {
        const bool is_to_move = seat == view.turn() && !view.ending();
        Line item(company.name(seat) + ": ", is_to_move ? styles::accent : Style{});
        item.add(std::to_string(scores[seat]), styles::strong);
        items.push_back(
            item.add(fmt::format(" ({})", count_of(view.hand_size(seat), "tile")), styles::faint));
    }
    const int reserve = view.settings().reserve;
    items.emplace_back(fmt::format("boneyard {}{}", view.boneyard_size(),
                                   reserve > 0 ? fmt::format(" ({} to draw)", view.drawable()) : ""),
                       styles::faint);
    return flow(items, width, 3);
}

Line open_ends(const dominoes::View& view) {
    const dominoes::Table& table = view.table();
    if (table.is_empty()) {
        return "Any tile may be led.";
    }
    Line line("Ends");
    for (const Arm arm : dominoes::all_arms) {
        if (table.is_open(arm)) {
            line.add(fmt::format("  {} ", letter_of(arm)), styles::accent)
                .add(std::to_string(table.face(arm)));
        }
    }
    return view.settings().is_all_fives()
               ? line.add("  count ").add(std::to_string(table.count()), styles::strong)
               : line;
}

std::string describe_play(const dominoes::View& view, dominoes::Play play) {
    const dominoes::View after = view.after(play);
    const int points = after.events().back().points;
    std::string text =
        view.settings().is_all_fives()
            ? fmt::format("count {}", after.table().count())
            : fmt::format("leaves {} and {}", after.table().face(Arm::left), after.table().face(Arm::right));
    text += points > 0 ? fmt::format(", scores {}", points) : "";
    return text + (after.hand() == 0 ? ", goes out" : "");
}

std::string narrate_events(const dominoes::View& view, std::size_t first, const Company& company) {
    const std::vector<Event>& events = view.events();
    std::vector<std::string> sentences;
    for (std::size_t index = first; index < events.size();) {
        const Event& event = events[index];
        std::string deed = "passed";
        std::size_t end = index + 1;
        if (event.kind == Event::Kind::play) {
            deed = narrate_play(view, index);
        } else if (event.kind == Event::Kind::draw) {
            std::vector<std::string> tiles;
            for (end = index; end < events.size() && events[end].kind == Event::Kind::draw; ++end) {
                tiles.push_back(event.tile ? to_text(*events[end].tile) : "");
            }
            deed = "drew " + (event.tile ? series(tiles, "and") : count_of(std::ssize(tiles), "tile"));
        }
        sentences.push_back(fmt::format("{} {}.", company.name(event.seat), deed));
        index = end;
    }
    return join(sentences);
}

std::string narrate_award(const dominoes::View& view, const Company& company) {
    const dominoes::Summary& summary = *view.summary();
    const dominoes::Award& award = summary.award;
    if (summary.ending == dominoes::Ending::target) {
        return "That reached the target, so the tiles left are not counted.";
    }
    const std::string blocked = summary.ending == dominoes::Ending::blocked ? "The hand was blocked. " : "";
    if (award.winner) {
        return fmt::format("{}{} won the hand, and scored {} for {}.", blocked,
                           name_side(view.settings(), *award.winner, company), award.points[*award.winner],
                           show_sum(view, *award.winner));
    }
    std::vector<std::string> shares;
    for (const Seat seat : view.settings().each_seat()) {
        if (award.points[seat] > 0) {
            shares.push_back(fmt::format("{} scored {}", company.name(seat), award.points[seat]));
        }
    }
    return blocked + (shares.empty() ? "The fewest pips were tied, so nobody scored."
                                     : fmt::format("Two seats tied, and shared the third's {} pips: {}.",
                                                   award.pips, series(shares, "and")));
}

std::string name_side(const dominoes::Settings& settings, Seat seat, const Company& company) {
    if (!settings.teams) {
        return company.name(seat);
    }
    const Seat first = settings.partner_of(seat) == company.you() ? settings.partner_of(seat) : seat;
    return company.name(first) + " and " + company.name(settings.partner_of(first));
}

}  // namespace parlour::terminal
