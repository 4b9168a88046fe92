#include "games/dominoes/notation.hpp"

#include "base/text.hpp"
#include "games/referee.hpp"

namespace parlour::dominoes {
namespace {

constexpr std::string_view arm_letters = "LRUD";

/// `64`, as the tile of a move in letters and digits alone.
std::optional<Tile> read_plain_tile(std::string_view text) {
    return text.size() == 2 ? parse_tile(std::string{text[0], '-', text[1]}) : std::nullopt;
}

/// `6-4@L` or `64L`.
std::optional<Play> read_play(std::string_view text) {
    const bool is_plain = text.size() == 3;
    if (!is_plain && (text.size() != 5 || text[3] != '@')) {
        return std::nullopt;
    }
    const auto tile = is_plain ? read_plain_tile(text.substr(0, 2)) : parse_tile(text.substr(0, 3));
    const auto arm = parse_arm(text.substr(text.size() - 1));
    return tile && arm ? std::optional(Play{*tile, *arm}) : std::nullopt;
}

/// `D:4-3` or `D43`.
std::optional<Tile> read_drawn_tile(std::string_view text) {
    if (!equal_ignoring_case(text.substr(0, 1), "D")) {
        return std::nullopt;
    }
    return text.substr(1, 1) == ":" ? parse_tile(text.substr(2)) : read_plain_tile(text.substr(1));
}

}  // namespace

char letter_of(Arm arm) {
    return arm_letters[index_of(arm)];
}

std::string to_text(Tile tile) {
    return {static_cast<char>('0' + high_face(tile)), '-', static_cast<char>('0' + low_face(tile))};
}

std::string to_text(Play play) {
    return to_text(play.tile) + '@' + letter_of(play.arm);
}

std::string to_text(const Event& event) {
    if (event.kind == Event::Kind::play) {
        return to_text(event.play());
    }
    if (event.kind == Event::Kind::pass) {
        return "P";
    }
    return event.tile ? "D:" + to_text(*event.tile) : "D";
}

std::optional<Arm> parse_arm(std::string_view text) {
    for (const Arm arm : all_arms) {
        if (equal_ignoring_case(text, arm_letters.substr(index_of(arm), 1))) {
            return arm;
        }
    }
    return std::nullopt;
}

std::optional<Tile> parse_tile(std::string_view text) {
    const auto is_face = [](char digit) { return digit >= '0' && digit < '0' + face_count; };
    if (text.size() != 3 || !is_face(text[0]) || text[1] != '-' || !is_face(text[2])) {
        return std::nullopt;
    }
    return tile_of(text[0] - '0', text[2] - '0');
}

Result<Play> parse_play(std::string_view text) {
    if (const auto play = read_play(trim(text))) {
        return *play;
    }
    if (parse_event(trim(text))) {
        return fail(errors::not_a_move, "draws and passes are made by the referee, so give only the plays");
    }
    return fail(errors::not_a_move, "{} is not a play, which is a tile and an arm, as in 6-4@L", quote(text));
}

std::optional<Event> parse_event(std::string_view text) {
    if (const auto play = read_play(text)) {
        return Event{.kind = Event::Kind::play, .tile = play->tile, .arm = play->arm};
    }
    if (equal_ignoring_case(text, "P")) {
        return Event{.kind = Event::Kind::pass};
    }
    const auto drawn = read_drawn_tile(text);
    if (drawn || equal_ignoring_case(text, "D")) {
        return Event{.kind = Event::Kind::draw, .tile = drawn};
    }
    return std::nullopt;
}

std::vector<std::string> split_moves(std::string_view text) {
    const auto words = split_words(text);
    return {words.begin(), words.end()};
}

}  // namespace parlour::dominoes
