#include "clients/terminal/dominoes/dominoes_screen.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/dominoes/dominoes_words.hpp"
#include "clients/terminal/dominoes/table_art.hpp"
#include "clients/terminal/view/list_picker.hpp"
#include "games/dominoes/effects.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::terminal {
namespace {

using dominoes::Play;
using dominoes::Tile;

/// The cloth takes the rows that are spare, but for these, which go between the parts.
constexpr int blank_rows = 3;

Picture side_by_side(const std::vector<Picture>& items, int width) {
    Picture rows;
    int column = 0;
    int top = 0;
    for (const Picture& item : items) {
        if (column > 0 && column + item.width() > width) {
            column = 0;
            top = rows.height();
        }
        rows.paste(column, top, item);
        column += item.width() + 1;
    }
    return rows;
}

Picture draw_hand(const SeatScene& scene, Pose pose, int width, std::optional<Tile> candidate) {
    const dominoes::View& view = scene.view;
    std::vector<Picture> tiles;
    for (const Tile tile : dominoes::listed(view.hand())) {
        const bool fits = contains(view.table().fitting(), tile);
        TileMark mark = fits ? TileMark::settled : TileMark::idle;
        mark = tile == candidate ? TileMark::candidate : mark;
        Picture picture = draw_tile(high_face(tile), low_face(tile), pose, mark, scene.look);
        if (pose != Pose::compact) {
            picture.add({fmt::format("{:^{}}", to_text(tile), picture.width()),
                         fits ? styles::strong : styles::faint});
        }
        picture.aim(static_cast<Target>(ListPicker::first_piece + index_of(tile)));
        tiles.push_back(std::move(picture));
    }
    return side_by_side(tiles, width);
}

/// The hand and the list, in whichever arrangement takes the fewest rows.
Picture hand_and_list(const SeatScene& scene, bool is_compact, const Picture& list,
                      std::optional<Tile> candidate) {
    const int width = scene.look.window.width;
    std::optional<Picture> best;
    for (const Pose pose :
         is_compact ? std::vector{Pose::compact} : std::vector{Pose::lying, Pose::standing}) {
        std::vector<Picture> ways{stack({draw_hand(scene, pose, width, candidate), list}, 0)};
        if (const int left = list.width() + 2; !list.empty() && width - left >= tile_length) {
            ways.push_back(list);
            ways.back().paste(left, 0, draw_hand(scene, pose, width - left, candidate));
        }
        for (const Picture& way : ways) {
            best = !best || way.height() < best->height() ? way : *best;
        }
    }
    return *best;
}

Picture tiles_left(const SeatScene& scene, bool is_compact) {
    const int width = scene.look.window.width;
    const int label_width = name_column(scene.seats) + 10;
    Picture hands;
    for (const Seat seat : scene.view.settings().each_seat()) {
        const dominoes::Tiles left = scene.view.summary()->tiles_left[seat];
        std::vector<Picture> tiles;
        for (const Tile tile : dominoes::listed(left)) {
            tiles.push_back(draw_tile(high_face(tile), low_face(tile),
                                      is_compact ? Pose::compact : Pose::lying, TileMark::settled,
                                      scene.look));
        }
        Picture row = side_by_side(tiles, width - label_width).indented(label_width);
        row.put(0, is_compact || left == 0 ? 0 : tile_breadth / 2,
                padded({scene.seats.name(seat), styles::strong}, name_column(scene.seats))
                    .add(left == 0 ? "no tiles" : count_of(dominoes::pips_in(left), "pip")));
        hands.append(row);
    }
    const Effects done = effects_of(scene.view);
    hands.add_wrapped({core::narrate_award(*find_effect<effects::HandEnded>(done), scene.seats,
                                           scene.view.settings().rule_set()),
                       styles::accent},
                      width);
    return hands;
}

TileMarks recent_marks(const SeatScene& scene) {
    TileMarks marks{};
    std::size_t marked = 0;
    const std::vector<dominoes::Event>& events = scene.view.events();
    for (auto event = events.rbegin(); event != events.rend() && marked < scene.recent_plays; ++event) {
        if (event->kind == dominoes::Event::Kind::play) {
            marks[index_of(*event->tile)] = marked++ == 0 ? TileMark::newest : TileMark::recent;
        }
    }
    return marks;
}

Picture table_after(const SeatScene& scene, std::optional<Play> play, bool is_compact) {
    const Look& look = scene.look;
    int width = look.table_width > 0 ? look.table_width : look.window.width;
    width = look.window.is_endless() ? width : std::min(width, look.window.width);
    TileMarks marks = recent_marks(scene);
    if (play) {
        marks[index_of(play->tile)] = TileMark::candidate;
    }
    return draw_table(play ? scene.view.after(*play) : scene.view, marks, is_compact, look, width);
}

/// Of every table that the cursor could show, so that walking the list never changes the layout.
int tallest_table(const SeatScene& scene, bool is_choosing, bool is_compact) {
    int tallest = table_after(scene, std::nullopt, is_compact).height();
    for (const Play play : is_choosing ? scene.view.plays() : std::vector<Play>()) {
        tallest = std::max(tallest, table_after(scene, play, is_compact).height());
    }
    return tallest;
}

TextLine ends_line(const SeatScene& scene, std::optional<Play> previewed) {
    const dominoes::View& view = scene.view;
    if (previewed) {
        const dominoes::View after = view.after(*previewed);
        const int points = after.events().back().points;
        TextLine line =
            TextLine("Preview of " + to_text(*previewed) + ". ", styles::accent).append(open_ends(after));
        return line.add(points > 0 ? fmt::format(", which scores {}", points) : "", styles::good);
    }
    if (scene.is_covered) {
        return open_ends(view);
    }
    std::vector<std::string> scoring;
    for (const Play play : view.plays()) {
        if (const int points = view.after(play).events().back().points; points > 0) {
            scoring.push_back(fmt::format("{} for {}", to_text(play), points));
        }
    }
    return open_ends(view).add(scoring.empty() ? "" : "   To score: " + core::series(scoring, "or"),
                               styles::good);
}

}  // namespace

Picture draw_dominoes(const SeatScene& scene, const Picture& story, int rows,
                      const std::optional<Choosing>& choosing) {
    const int width = scene.look.window.width;
    const auto previewed = choosing && choosing->is_previewed ? std::optional(choosing->play) : std::nullopt;
    const Picture scores = score_board(scene.view, scene.seats, width);
    Picture ends;
    if (!scene.view.summary()) {
        ends.add_wrapped(ends_line(scene, previewed), width);
    }
    const auto lower_part = [&](bool is_compact, int list_rows) {
        if (scene.view.summary()) {
            return tiles_left(scene, is_compact);
        }
        if (scene.is_covered) {
            return Picture();
        }
        return hand_and_list(scene, is_compact, choosing ? choosing->list(list_rows) : Picture(),
                             choosing ? std::optional(choosing->play.tile) : std::nullopt);
    };

    // Pips are given up first by the hand, then by the table instead, and then by both.
    const int room = rows - scores.height() - story.height() - ends.height();
    bool table_is_compact = scene.look.compact;
    int table_rows = tallest_table(scene, choosing.has_value(), table_is_compact);
    const Picture compact_lower = lower_part(true, rows);
    if (!table_is_compact && table_rows + compact_lower.height() > room) {
        table_is_compact = true;
        table_rows = tallest_table(scene, choosing.has_value(), true);
    }
    Picture lower = lower_part(scene.look.compact, rows);
    if (table_rows + lower.height() > room) {
        lower = lower_part(true, std::max(room - table_rows, 2));
    }

    const int spare = room - table_rows - lower.height();
    const Picture table = on_cloth(table_after(scene, previewed, table_is_compact), scene.look,
                                   table_rows + std::max(spare - blank_rows, std::clamp(spare, 0, 2)));
    return stack({stack({scores, story.last_rows(story.height() + std::min(spare, 0))}, 0),
                  stack({table, ends}, 0), lower},
                 rows);
}

Picture draw_own_tiles(const SeatScene& scene) {
    return hand_and_list(scene, scene.look.compact, {}, std::nullopt);
}

}  // namespace parlour::terminal
