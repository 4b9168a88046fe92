#include "games/dominoes/layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::dominoes {
namespace {

std::string draw_run(const std::vector<LaidTile>& run) {
    std::string text;
    for (const LaidTile& laid : run) {
        text += fmt::format("[{}|{}]", laid.first, laid.second);
    }
    return text;
}

std::string draw_ends(const View& view) {
    std::string text = "ends";
    for (const Arm arm : all_arms) {
        if (view.table().is_open(arm)) {
            text += fmt::format(" {}={}", letter_of(arm), view.table().face(arm));
        }
    }
    return view.settings().has_count() ? fmt::format("{}, count {}", text, view.table().count()) : text;
}

}  // namespace

Layout Layout::of(const View& view) {
    Layout layout;
    Table table(view.settings().has_spinner);
    std::optional<Tile> spinner;
    for (const Event& event : view.events()) {
        if (event.kind != Event::Kind::play) {
            continue;
        }
        const auto [tile, arm] = event.play();
        const int inner = table.is_empty() ? low_face(tile) : table.face(arm);
        const int outer = other_face(tile, inner);
        if (arm == Arm::left) {
            layout.lead += layout.line.empty() ? 0 : 1;
            layout.line.insert(layout.line.begin(), {tile, outer, inner});
        } else if (arm == Arm::right) {
            layout.line.push_back({tile, inner, outer});
        } else {
            (arm == Arm::up ? layout.up : layout.down).push_back({tile, inner, outer});
        }
        table.lay(event.play());
        if (table.ends_in_spinner(arm)) {
            spinner = tile;
        }
    }
    if (spinner) {
        layout.spinner = std::ranges::find(layout.line, *spinner, &LaidTile::tile) - layout.line.begin();
    }
    return layout;
}

std::vector<std::string> draw_diagram(const View& view) {
    const Layout layout = Layout::of(view);
    const std::string indent(layout.spinner.value_or(0) * std::string_view("[6|6]").size(), ' ');
    std::vector<std::string> lines;
    if (!layout.up.empty()) {
        lines.push_back(indent + "U " + draw_run(layout.up));
    }
    lines.push_back(layout.line.empty() ? "(no tile played)" : "L " + draw_run(layout.line) + " R");
    if (!layout.down.empty()) {
        lines.push_back(indent + "D " + draw_run(layout.down));
    }
    if (!layout.line.empty()) {
        lines.push_back(draw_ends(view));
    }
    for (const Seat seat : view.settings().each_seat()) {
        lines.push_back(fmt::format("seat {}: score {}, tiles {}{}", number_of(seat), view.scores()[seat],
                                    view.hand_size(seat),
                                    seat == view.turn() && !view.ending() ? ", to move" : ""));
    }
    lines.push_back(fmt::format("boneyard {}, target {}", view.boneyard_size(), view.settings().target));
    lines.push_back(fmt::format("seat {} holds {}", number_of(view.seat()),
                                view.hand() == 0 ? "nothing" : join(to_texts(listed(view.hand())))));
    return lines;
}

}  // namespace parlour::dominoes
