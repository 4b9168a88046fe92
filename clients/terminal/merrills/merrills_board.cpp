#include "clients/terminal/merrills/merrills_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "games/merrills/mills.hpp"

namespace parlour::terminal {
namespace {

using merrills::Coordinates;
using merrills::Point;
using merrills::Points;

constexpr Colour board_wood{94, basic::yellow};
constexpr Colour mill_ground{137, basic::magenta};
constexpr TextStyle board_lines{.ink = {178, basic::red}, .ground = board_wood};
constexpr TextStyle board_labels{.ink = {223, basic::black}, .ground = board_wood};
constexpr std::array<Colour, 2> men_colours{{{231, basic::white}, {16, basic::black}}};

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

/// Where the points fall. Every board fills the same area. The large one has room for men that are more than
/// a character.
struct Geometry {
    const merrills::Board& board;
    bool is_large;

    int last() const { return board.size() - 1; }
    int reach() const { return is_large ? 3 : 1; }
    int column(int file) const { return is_large ? 7 + 48 * file / last() : 4 + 24 * file / last(); }
    int row(int rank) const { return is_large ? 1 + 24 * rank / last() : 12 * rank / last(); }
    int column(Point point) const { return column(board.coordinates_of(point).file); }
    int row(Point point) const { return row(board.coordinates_of(point).row); }
    int width() const { return column(last()) + reach() + 2; }
    int height() const { return row(last()) + (is_large ? 3 : 2); }
    int panel_column() const { return width() + 3; }
};

/// The crossing of the straight lines that meet at a point.
char32_t junction(const merrills::Board& board, Point point) {
    constexpr std::u32string_view by_directions = U"   ┘ │┐┤ └─┴┌├┬┼";
    const Coordinates here = board.coordinates_of(point);
    std::size_t directions = 0;
    for (const Point other : EachBit<Point>(board.neighbours(only(point)))) {
        const Coordinates there = board.coordinates_of(other);
        if (there.file == here.file) {
            directions |= there.row < here.row ? 1U : 4U;
        } else if (there.row == here.row) {
            directions |= there.file < here.file ? 2U : 8U;
        }
    }
    return by_directions[directions];
}

/// Draws only a line that runs to the right or downwards, since each is met from both ends.
void draw_line(Picture& picture, Point from, Point to, Geometry geometry, const Look& look) {
    const int across = geometry.column(to) - geometry.column(from);
    const int down = geometry.row(to) - geometry.row(from);
    for (int step = 0; down == 0 && step < across; ++step) {
        picture.at(geometry.column(from) + step, geometry.row(from)).glyph = look.choose(U'─', U'-');
    }
    const char32_t slant = across > 0 ? look.choose(U'╲', U'\\') : look.choose(U'╱', U'/');
    for (int step = 1; step < down; ++step) {
        picture.at(geometry.column(from) + across * step / down, geometry.row(from) + step).glyph =
            across == 0 ? look.choose(U'│', U'|') : slant;
    }
}

Picture empty_board(Geometry geometry, const Look& look) {
    Picture picture(geometry.width(), geometry.height(), {U' ', look.colour ? board_lines : TextStyle{}});
    for (const Point point : geometry.board.reading_order()) {
        for (const Point other : EachBit<Point>(geometry.board.neighbours(only(point)))) {
            draw_line(picture, point, other, geometry, look);
        }
        const std::string_view name = geometry.board.name_of(point);
        picture.at(1, geometry.row(point)) = {static_cast<char32_t>(name[1]), board_labels};
        picture.at(geometry.column(point), geometry.height() - 1) = {static_cast<char32_t>(name[0]),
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
    const int column = geometry.column(point);
    const int row = geometry.row(point);
    const PointMark mark = board.marks[index_of(point)];
    const auto holds = [&](Seat side) { return (board.sides[index_of(side)].men & only(point)) != 0; };
    const Seat side = holds(Seat::p1) ? Seat::p1 : Seat::p2;
    const bool is_in_mill = (geometry.board.in_mills(board.sides[index_of(side)].men) & only(point)) != 0;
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
        centre.glyph = look.choose(brackets.empty() ? junction(geometry.board, point) : U'·', U'.');
    }
    if (!brackets.empty()) {
        picture.at(column - geometry.reach(), row) = {brackets[0], bright, centre.target};
        picture.at(column + geometry.reach(), row) = {brackets[1], bright,
                                                      static_cast<Target>(index_of(point))};
    }
}

std::vector<TextLine> mills_of(const merrills::Board& board, Points men) {
    std::vector<TextLine> mills;
    for (const std::vector<std::string>& names : merrills::named_mills(board, men)) {
        mills.emplace_back(join(names, "-"), styles::accent);
    }
    return mills;
}

Picture side_panel(Seat side, const MerrillsBoard& board, const Scene& scene, int width) {
    constexpr int longest_label = 24;
    const merrills::Force force = board.sides[index_of(side)];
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
        TextLine("lost      ", styles::faint).add(std::to_string(board.settings.men - force.count())),
        TextLine("mills     ", styles::faint).add("none")};
    panel.paste(10, 4, flow(mills_of(board.settings.board(), force.men), width - 10, 2));
    return panel;
}

/// Whatever the mover should know beside the position.
Picture cautions(const merrills::Game& game, const Scene& scene) {
    Picture lines;
    if (const auto barred = game.now().barred_step()) {
        lines.add_wrapped(
            {fmt::format("The man on {} may not go straight back to {} to close a mill.",
                         game.board().name_of(barred->from()), game.board().name_of(barred->to())),
             styles::accent},
            scene.width());
    }
    if (const int quiet = game.now().quiet_plies(); quiet > 0 && quiet >= game.now().quiet_limit() / 2) {
        const bool may_take_none = game.settings().from_mills == merrills::FromMills::never;
        lines.add_wrapped(
            {fmt::format("{} {} without a {}. At {} the game is drawn.", quiet, quiet == 1 ? "ply" : "plies",
                         may_take_none ? "capture" : "mill", game.now().quiet_limit()),
             styles::warning},
            scene.width());
    }
    if (const auto offerer = game.draw_offer()) {
        lines.add_wrapped(
            {fmt::format("{} a draw. {} may type accept or decline.", scene.seats.does(*offerer, "offer"),
                         scene.seats.name(opponent_of(*offerer))),
             styles::accent},
            scene.width());
    }
    return lines;
}

}  // namespace

MerrillsBoard MerrillsBoard::of(const merrills::Game& game) {
    MerrillsBoard board{game.settings(), {game.now().force(Seat::p1), game.now().force(Seat::p2)}};
    if (!game.turns().empty()) {
        const merrills::VariantMove move = game.turns().back().move;
        board.mark(move.from(), PointMark::left);
        board.mark(move.to(), PointMark::arrived);
        board.mark(move.taken(), PointMark::taken);
        board.mark(move.second_taken(), PointMark::taken);
    }
    return board;
}

void MerrillsBoard::mark(Point point, PointMark kind) {
    if (point != Point::none) {
        marks[index_of(point)] = kind;
    }
}

void MerrillsBoard::make(merrills::VariantMove move, Seat side) {
    merrills::Force& mover = sides[index_of(side)];
    mover.men ^= only(move.from()) | only(move.to());
    mover.in_hand -= move.is_placement() ? 1 : 0;
    sides[index_of(opponent_of(side))].men &= ~move.all_taken();
}

Picture draw_merrills_board(const MerrillsBoard& board, const Scene& scene, int rows) {
    const Look& look = scene.look;
    const bool is_painted = look.colour && !look.ascii;
    const Geometry large{board.settings.board(), true};
    // The widest line of a panel is a full hand, at two columns a man.
    const int men = std::max<int>(board.settings.men, merrills::men_per_side);
    const int panel_width = (men < 10 ? 13 : 14) + 2 * men;
    const bool has_room = !look.window.is_endless() && look.window.height >= 38 &&
                          scene.width() >= large.panel_column() + panel_width && rows >= large.height();
    const Geometry geometry{large.board, is_painted && has_room};
    Picture picture = empty_board(geometry, look);
    for (const Point point : geometry.board.reading_order()) {
        draw_point(picture, point, board, geometry, look);
    }
    const int left = geometry.panel_column();
    for (const Seat side : {Seat::p1, Seat::p2}) {
        const int top = side == Seat::p1 ? 0 : 7;
        picture.paste(left, geometry.is_large ? top + 1 : top,
                      side_panel(side, board, scene, scene.width() - left).rows(0, 7));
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
        status.append(cautions(game, scene));
    }
    const Picture picture = draw_merrills_board(board, scene, rows - story.height() - status.height());
    Picture words = story.last_rows(rows - picture.height() - status.height());
    words.append(status);
    return stack({picture, words}, rows);
}

}  // namespace parlour::terminal
