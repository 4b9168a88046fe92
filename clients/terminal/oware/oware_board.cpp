#include "clients/terminal/oware/oware_board.hpp"

#include <algorithm>
#include <map>

#include "clients/terminal/view/list_picker.hpp"

namespace parlour::terminal {
namespace {

constexpr int pit_width = 7;
constexpr int pit_pitch = pit_width + 1;
constexpr int cluster_cap = 6;

constexpr Colour pit_ground{234, basic::none};
constexpr TextStyle carving{.ink = {179, basic::yellow}, .ground = {94, basic::none}};
constexpr TextStyle plain_pit{.ink = {223, basic::none}, .ground = pit_ground};
constexpr TextStyle weak_pit{.ink = {203, basic::red}, .ground = pit_ground};
constexpr TextStyle rich_pit{.ink = {226, basic::yellow}, .ground = pit_ground, .bold = true};

TextStyle house_mark_style(char mark) {
    switch (mark) {
    case 'x':
        return {{231, basic::white}, {124, basic::red}, true};
    case '!':
        return {{231, basic::white}, {127, basic::magenta}, true};
    case '*':
        return {{123, basic::cyan}, {23, basic::none}, true};
    case '-':
        return {{231, basic::white}, {24, basic::blue}, true};
    case '+':
        return {{114, basic::green}, pit_ground, true};
    default:
        return plain_pit;
    }
}

TextLine centred(const std::string& text, TextStyle style) {
    return {fmt::format("{:^{}}", text, pit_width), style};
}

/// By a house's name. A later effect's mark takes the place of an earlier one's.
std::map<std::string, char> house_marks(const Effects& move) {
    std::map<std::string, char> marks;
    const auto mark_all = [&marks](const std::vector<std::string>& houses, char mark) {
        for (const std::string& house : houses) {
            marks[house] = mark;
        }
    };
    if (const auto* const sown = find_effect<effects::SeedsSown>(move)) {
        mark_all(sown->houses, '+');
        marks[sown->from] = '-';
        marks[sown->houses.back()] = '*';
    }
    if (const auto* const captured = find_effect<effects::SeedsCaptured>(move)) {
        mark_all(captured->houses, 'x');
    }
    if (const auto* const forfeited = find_effect<effects::CaptureForfeited>(move)) {
        mark_all(forfeited->houses, '!');
    }
    return marks;
}

Picture draw_house(int seeds, char mark, const Look& look) {
    const TextStyle marked = house_mark_style(mark);
    // One or two seeds can be captured, and twelve or more go round the board.
    TextStyle style = seeds == 1 || seeds == 2 ? weak_pit : plain_pit;
    style = (seeds >= oware::house_count ? rich_pit : style).on(marked.ground);
    Picture house(pit_width, 2, {U' ', style});
    // After the count, where + and - cannot be read as its sign.
    house.put(5, 0, {std::string(1, mark), marked});
    house.put(2, 0, {fmt::format("{:2}", seeds), {style.ink, style.ground, true}});
    TextLine cluster(std::min(seeds, cluster_cap), {look.choose(U'•', U'.'), style});
    cluster.add(seeds > cluster_cap ? "+" : "", style);
    house.put((pit_width - cluster.width() + 1) / 2, 1, cluster);
    return house;
}

Picture draw_store(const std::string& owner, int seeds, int gain) {
    Picture store(pit_width, 5, {U' ', plain_pit});
    store.put(0, 0, centred(owner, plain_pit).slice(0, pit_width));
    store.put(0, 2, centred(std::to_string(seeds), {{231, basic::none}, pit_ground, true}));
    store.put(0, 3, centred(gain > 0 ? fmt::format("+{}", gain) : "", house_mark_style('+')));
    return store;
}

/// The wood between the pits, on rows 1 to 7.
Picture draw_carving(const Look& look) {
    constexpr int last = (oware::houses_per_row + 2) * pit_pitch;
    Picture wood;
    for (int row = 1; row <= 7; ++row) {
        // The left end, the first and a middle and the last crossing, the right end, and the line between.
        std::u32string_view glyphs = look.choose(U"│││││ ", U"||||| ");
        glyphs = row == 1 ? look.choose(U"╭┬┬┬╮─", U"+++++-") : glyphs;
        glyphs = row == 4 ? look.choose(U"│├┼┤│─", U"|+++|-") : glyphs;
        glyphs = row == 7 ? look.choose(U"╰┴┴┴╯─", U"+++++-") : glyphs;
        wood.put(0, row, TextLine(last + 1, {glyphs[5], carving}));
        for (int column = 0; column <= last; column += pit_pitch) {
            wood.at(column, row).glyph = glyphs[2];
        }
        wood.at(0, row).glyph = glyphs[0];
        wood.at(pit_pitch, row).glyph = glyphs[1];
        wood.at(last - pit_pitch, row).glyph = glyphs[3];
        wood.at(last, row).glyph = glyphs[4];
    }
    return wood;
}

}  // namespace

Picture draw_oware_board(const oware::Position& position, const Effects& move, const Scene& scene) {
    constexpr int houses = oware::houses_per_row;
    Picture board = draw_carving(scene.look);
    std::map<std::string, char> marks = house_marks(move);
    const auto* const captured = find_effect<effects::SeedsCaptured>(move);
    for (const Seat side : {Seat::p1, Seat::p2}) {
        const bool is_near = side == scene.viewer;
        const oware::Row row = position.row(side);
        for (int place = 0; place < houses; ++place) {
            const int house = oware::first_house_of(side) + place;
            const int column = 1 + pit_pitch * (is_near ? 1 + place : houses - place);
            Picture pit = draw_house(row.houses[place],
                                     marks.emplace(oware::house_name(house), ' ').first->second, scene.look);
            Picture letter{centred(oware::house_name(house), is_near ? styles::accent : styles::faint)};
            pit.aim(static_cast<Target>(ListPicker::first_piece + house));
            letter.aim(static_cast<Target>(ListPicker::first_piece + house));
            board.paste(column, is_near ? 5 : 2, pit);
            board.paste(column, is_near ? 8 : 0, letter);
        }
        board.paste(1 + (is_near ? pit_pitch * (houses + 1) : 0), 2,
                    draw_store(scene.seats.name(side), row.store,
                               captured != nullptr && captured->seat == side ? captured->seeds : 0));
    }
    return board;
}

Picture sketch_oware_board(const oware::Position& position, const Scene& scene) {
    constexpr int houses = oware::houses_per_row;
    Picture sketch{TextLine(" As it stands", styles::faint)};
    for (int house = 0; house < oware::house_count; ++house) {
        const Seat side = seat_at(house / houses);
        const bool is_near = side == scene.viewer;
        const int column = 3 * (is_near ? house % houses : houses - 1 - house % houses);
        sketch.put(column, is_near ? 4 : 1, {" " + oware::house_name(house), styles::faint});
        sketch.put(column, is_near ? 3 : 2, fmt::format("{:2}", position.row(side).houses[house % houses]));
    }
    return sketch;
}

}  // namespace parlour::terminal
