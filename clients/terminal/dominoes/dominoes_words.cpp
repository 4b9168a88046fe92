#include "clients/terminal/dominoes/dominoes_words.hpp"

#include "base/text.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::terminal {

Picture score_board(const dominoes::View& view, const core::Seats& seats, int width) {
    const dominoes::Scores& scores = view.summary() ? view.summary()->scores : view.scores();
    std::vector<TextLine> items;
    for (const Seat seat : view.settings().each_seat()) {
        const bool is_to_move = seat == view.turn() && !view.ending();
        TextLine item(seats.name(seat) + ": ", is_to_move ? styles::accent : TextStyle{});
        item.add(std::to_string(scores[seat]), styles::strong);
        items.push_back(
            item.add(fmt::format(" ({})", count_of(view.hand_size(seat), "tile")), styles::faint));
    }
    if (view.settings().boneyard_size() > 0) {
        const int reserve = view.settings().reserve;
        items.emplace_back(fmt::format("boneyard {}{}", view.boneyard_size(),
                                       reserve > 0 ? fmt::format(" ({} to draw)", view.drawable()) : ""),
                           styles::faint);
    }
    return flow(items, width, 3);
}

TextLine open_ends(const dominoes::View& view) {
    const dominoes::Table& table = view.table();
    if (table.is_empty()) {
        return view.start().is_forced ? "The highest double must be led, or with none the heaviest tile."
                                      : "Any tile may be led.";
    }
    TextLine line("Ends");
    for (const dominoes::Arm arm : dominoes::all_arms) {
        if (table.is_open(arm)) {
            line.add(fmt::format("  {} ", letter_of(arm)), styles::accent)
                .add(std::to_string(table.face(arm)));
        }
    }
    return view.settings().has_count()
               ? line.add("  count ").add(std::to_string(table.count()), styles::strong)
               : line;
}

}  // namespace parlour::terminal
