#include "clients/terminal/merrills/merrills_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "games/merrills/mills.hpp"

namespace parlour::terminal {
namespace {

using merrills::Point;
using merrills::Points;

constexpr Colour board_wood{94, basic::yellow};
constexpr Colour mill_ground{137, basic::magenta};
constexpr TextStyle board_lines{.ink = {178, basic::red}, .ground = board_wood};
constexpr TextStyle board_labels{.ink = {223, basic::black}, .ground = board_wood};
constexpr std::array<Colour, 2> men_colours{{{231, basic::white}, {16, basic::black}}};
constexpr int last_square = 6;

struct MarkStyle {
    std::u32string_view brackets;
    Colour ground;
};

/// By `PointMark`.
constexpr std::array<MarkStyle, 9> mark_styles{{
    {U"", board_wood},
    {U"", {64, basic::green}},
    {U"()", {130, basic::cyan}},
    {U"()", {58, basic::cyan}},
    {U"()", {88, basic::red}},
    {U"{}", {124, basic::red}},
    {U"<>", {30, basic::magenta}},
    {U"[]", {32, basic::blue}},
    {U"[]", {32, basic::blue}},
}};

/// Where the points fall. The large board has room for men that are more than a character.
struct Geometry {
    bool is_large;

    int reach() const { return is_large ? 3 : 1; }
    int column(Square square) const { return is_large ? 7 + 8 * square.file : 4 + 4 * square.file; }
    int row(Square square) const { return is_large ? 1 + 4 * square.row : 2 * square.row; }
    int width() const { return column({last_square, 0}) + reach() + 2; }
    int height() const { return row({0, last_square}) + (is_large ? 3 : 2); }
};

/// The crossing of the lines that meet at a point.
char32_t junction(Point point) {
    constexpr std::u32string_view by_directions = U"   ┘ │┐┤ └─┴┌├┬┼";
    const Square here = square_of(point);
    std::size_t directions = 0;
    for (const Point other : EachBit<Point>(merrills::neighbours(only(point)))) {
        const Square there = square_of(other);
        directions |= there.row < here.row ? 1U : 0U;
        directions |= there.file < here.file ? 2U : 0U;
        directions |= there.row > here.row ? 4U : 0U;
        directions |= there.file > here.file ? 8U : 0U;
    }
    return by_directions[directions];
}

Picture empty_board(Geometry geometry, const Look& look) {
    Picture picture(geometry.width(), geometry.height(), {U' ', look.colour ? board_lines : TextStyle{}});
    for (const Point point : merrills::reading_order) {
        const Square from = square_of(point);
        for (const Point other : EachBit<Point>(merrills::neighbours(only(point)))) {
            const Square to = square_of(other);
            for (int column = geometry.column(from); column < geometry.column(to); ++column) {
                picture.at(column, geometry.row(from)).glyph = look.choose(U'─', U'-');
            }
            for (int row = geometry.row(from); row < geometry.row(to); ++row) {
                picture.at(geometry.column(from), row).glyph = look.choose(U'│', U'|');
            }
        }
    }
    for (int index = 0; index <= last_square; ++index) {
        picture.at(1, geometry.row({0, index})) = {static_cast<char32_t>(U'7' - index), board_labels};
        picture.at(geometry.column({index, 0}), geometry.height() - 1) = {static_cast<char32_t>(U'a' + index),
                                                                          board_labels};
    }
    return picture;
}

char32_t man_glyph(Seat side, const Look& look) {
    if (look.ascii) {
        return side == Seat::p1 ? U'W' : U'B';
    }
    return look.colour || side == Seat::p2 ? U'●' : U'○';
}

void draw_large_man(Picture& picture, int column, int row, Colour colour) {
    constexpr std::array<std::u32string_view, 3> disc{U"▗▄▄▄▖", U"█████", U"▝▀▀▀▘"};
    for (int down = 0; down < 3; ++down) {
        for (int across = 0; across < 5; ++across) {
            Cell& cell = picture.at(column - 2 + across, row - 1 + down);
            cell.glyph = disc[down][across];
            cell.style.ink = colour;
        }
    }
}

void draw_point(Picture& picture, Point point, const MerrillsBoard& board, Geometry geometry,
                const Look& look) {
    const int column = geometry.column(square_of(point));
    const int row = geometry.row(square_of(point));
    const PointMark mark = board.marks[index_of(point)];
    const auto holds = [&](Seat side) { return (board.sides[index_of(side)].men & only(point)) != 0; };
    const Seat side = holds(Seat::p1) ? Seat::p1 : Seat::p2;
    const bool is_in_mill = (merrills::in_mills(board.sides[index_of(side)].men) & only(point)) != 0;
    const auto& [brackets, marked_ground] = mark_styles[static_cast<std::size_t>(mark)];
    const Colour ground = mark == PointMark::none && is_in_mill ? mill_ground : marked_ground;
    // Empty points that can be chosen are many, so they get a dab of colour and not a patch.
    const bool is_dab = mark == PointMark::option && !holds(side);
    const int depth = geometry.is_large ? 1 : 0;
    for (int down = -depth; down <= depth; ++down) {
        for (int across = -geometry.reach(); across <= geometry.reach(); ++across) {
            Cell& cell = picture.at(column + across, row + down);
            cell.target = static_cast<Target>(index_of(point));
            cell.style.ground = !is_dab || (down == 0 && std::abs(across) <= depth) ? ground : board_wood;
        }
    }
    const TextStyle bright{men_colours[0], ground, true};
    Cell& centre = picture.at(column, row);
    if (holds(side) && geometry.is_large) {
        draw_large_man(picture, column, row, men_colours[index_of(side)]);
    } else if (holds(side)) {
        centre.glyph = man_glyph(side, look);
        centre.style = {men_colours[index_of(side)], ground, side == Seat::p1};
    } else if (mark == PointMark::taken || mark == PointMark::cursor_takes) {
        centre.glyph = U'x';
        centre.style = bright;
    } else {
        centre.glyph = look.choose(brackets.empty() ? junction(point) : U'·', U'.');
    }
    if (!brackets.empty()) {
        picture.at(column - geometry.reach(), row) = {brackets[0], bright, centre.target};
        picture.at(column + geometry.reach(), row) = {brackets[1], bright,
                                                      static_cast<Target>(index_of(point))};
    }
}

std::vector<TextLine> mills_of(Points men) {
    std::vector<TextLine> mills;
    for (const std::vector<std::string>& names : merrills::named_mills(merrills::standard_board, men)) {
        mills.emplace_back(join(names, "-"), styles::accent);
    }
    return mills;
}

Picture side_panel(Seat side, merrills::Force force, const Scene& scene, int width) {
    constexpr int longest_label = 24;
    const Look& look = scene.look;
    const core::Occupant& player = scene.seats[side];
    const Cell man{man_glyph(side, look), {men_colours[index_of(side)], board_wood, side == Seat::p1}};
    const Cell gap{U' ', man.style};
    const bool is_to_move = side == scene.game.turn() && !scene.game.outcome();
    TextLine heading = TextLine(1, gap).append(TextLine(1, man)).append(TextLine(1, gap));
    heading.append(TextLine(" " + player.label(), styles::strong).slice(0, longest_label + 1))
        .add(side == scene.seats.you() ? " (you)" : "");
    heading.add(is_to_move ? look.choose("  ◂ to move", "  < to move") : "", styles::accent);
    TextLine hand = TextLine("in hand   ", styles::faint).add(fmt::format("{} ", force.in_hand));
    for (int count = 0; count < force.in_hand; ++count) {
        hand.append(TextLine(count == 0 ? 1 : 0, gap)).append(TextLine(1, man)).append(TextLine(1, gap));
    }
    Picture panel{
        heading, hand, TextLine("on board  ", styles::faint).add(std::to_string(std::popcount(force.men))),
        TextLine("lost      ", styles::faint).add(std::to_string(merrills::men_per_side - force.count())),
        TextLine("mills     ", styles::faint).add("none")};
    panel.paste(10, 4, flow(mills_of(force.men), width - 10, 2));
    return panel;
}

}  // namespace

MerrillsBoard MerrillsBoard::of(const merrills::Game& game) {
    MerrillsBoard board{{game.now().force(Seat::p1), game.now().force(Seat::p2)}};
    if (!game.turns().empty()) {
        const merrills::VariantMove move = game.turns().back().move;
        board.mark(move.from(), PointMark::left);
        board.mark(move.to(), PointMark::arrived);
        board.mark(move.taken(), PointMark::taken);
    }
    return board;
}

void MerrillsBoard::mark(Point point, PointMark kind) {
    if (point != Point::none) {
        marks[index_of(point)] = kind;
    }
}

void MerrillsBoard::make(merrills::Move move, Seat side) {
    merrills::Force& mover = sides[index_of(side)];
    mover.men ^= only(move.from()) | only(move.to());
    mover.in_hand -= move.is_placement() ? 1 : 0;
    sides[index_of(opponent_of(side))].men &= ~only(move.taken());
}

Square square_of(Point point) {
    return {name_of(point)[0] - 'a', '7' - name_of(point)[1]};
}

Picture draw_merrills_board(const MerrillsBoard& board, const Scene& scene, int rows) {
    const Look& look = scene.look;
    const bool is_painted = look.colour && !look.ascii;
    const bool has_room = !look.window.is_endless() && look.window.height >= 38 && scene.width() >= 94 &&
                          rows >= Geometry{true}.height();
    const Geometry geometry{is_painted && has_room};
    Picture picture = empty_board(geometry, look);
    for (const Point point : merrills::reading_order) {
        draw_point(picture, point, board, geometry, look);
    }
    const int left = geometry.width() + 3;
    for (const Seat side : {Seat::p1, Seat::p2}) {
        const int top = side == Seat::p1 ? 0 : 7;
        picture.paste(left, geometry.is_large ? top + 1 : top,
                      side_panel(side, board.sides[index_of(side)], scene, scene.width() - left).rows(0, 7));
    }
    if (!look.colour) {
        // Grounds would leave a transcript with trailing spaces.
        for (int row = 0; row < picture.height(); ++row) {
            for (int column = 0; column < picture.lines()[row].width(); ++column) {
                picture.at(column, row).style = {};
            }
        }
    }
    return picture;
}

Picture draw_merrills(const MerrillsBoard& board, const Scene& scene, const Picture& story,
                      const TextLine& task, int rows) {
    const auto& game = dynamic_cast<const merrills::Game&>(scene.game);
    Picture status;
    if (!game.outcome()) {
        status.add_wrapped(task, scene.width());
        if (const int quiet = game.now().quiet_plies(); quiet >= merrills::Position::quiet_limit / 2) {
            status.add_wrapped({fmt::format("{} plies without a mill. At {} the game is drawn.", quiet,
                                            merrills::Position::quiet_limit),
                                styles::warning},
                               scene.width());
        }
        if (const auto offerer = game.draw_offer()) {
            status.add_wrapped(
                {fmt::format("{} a draw. {} may type accept or decline.", scene.seats.does(*offerer, "offer"),
                             scene.seats.name(opponent_of(*offerer))),
                 styles::accent},
                scene.width());
        }
    }
    const Picture picture = draw_merrills_board(board, scene, rows - story.height() - status.height());
    Picture words = story.last_rows(rows - picture.height() - status.height());
    words.append(status);
    return stack({picture, words}, rows);
}

}  // namespace parlour::terminal
