#include "games/dominoes/position_text.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"

namespace parlour::dominoes {
namespace {

using Names = std::vector<std::string_view>;
using Keys = std::map<std::string_view, std::string_view>;

/// Every key but `teams` is followed by its value.
Result<Keys> read_keys(std::string_view text, const Names& required, Names known, ErrorCode code) {
    known.insert(known.begin(), required.begin(), required.end());
    Keys keys;
    const auto words = split_words(text);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string_view key = *word;
        if (std::ranges::count(known, key) == 0) {
            return fail(code, "{} is not one of {}", quote(key), join(known, ", "));
        }
        if (key != "teams" && ++word == words.end()) {
            return fail(code, "{} needs a value", key);
        }
        if (!keys.emplace(key, *word).second) {
            return fail(code, "{} is given twice", key);
        }
    }
    for (const std::string_view key : required) {
        if (!keys.contains(key)) {
            return fail(code, "{} is missing", key);
        }
    }
    return keys;
}

Result<Settings> read_settings(const Keys& keys, std::string_view variant, ErrorCode code) {
    std::map<std::string_view, std::optional<int>> numbers;
    for (const std::string_view key : {"players", "target", "reserve"}) {
        if (keys.contains(key)) {
            numbers[key] = parse_integer<int>(keys.at(key));
            if (!numbers[key]) {
                return fail(code, "{} must be a number, not {}", key, quote(keys.at(key)));
            }
        }
    }
    auto settings =
        Settings::of({.variant = std::string(keys.contains("variant") ? keys.at("variant") : variant),
                      .players = *numbers["players"],
                      .teams = keys.contains("teams"),
                      .target = numbers["target"],
                      .reserve = numbers["reserve"]});
    return settings ? settings : Error{code, settings.error().message};
}

Result<Seat> read_seat(const Keys& keys, std::string_view key, const Settings& settings) {
    if (const auto number = parse_integer<int>(keys.at(key), 1, settings.seats)) {
        return seat_at(*number - 1);
    }
    return fail(errors::bad_view, "{} must be from 1 to {}, not {}", key, settings.seats,
                quote(keys.at(key)));
}

Result<Scores> read_scores(std::string_view text, const Settings& settings) {
    const auto fields = split(text, ',');
    if (fields.size() != settings.seats) {
        return fail(errors::bad_view, "scores needs one number for each of the {} seats, not {}",
                    settings.seats, quote(text));
    }
    Scores scores;
    for (const Seat seat : settings.each_seat()) {
        const auto score = parse_integer<int>(fields[index_of(seat)]);
        if (!score || *score < 0) {
            return fail(errors::bad_view, "{} is not a score", quote(fields[index_of(seat)]));
        }
        if (*score >= settings.target) {
            return fail(errors::impossible_view, "seat {} reached the target of {} before this hand",
                        number_of(seat), settings.target);
        }
        scores[seat] = *score;
    }
    for (const Seat seat : settings.each_seat()) {
        if (scores[seat] != scores[settings.partner_of(seat)]) {
            return fail(errors::impossible_view, "partners share one score, but the scores are {}", text);
        }
    }
    return scores;
}

Result<Tiles> read_hand(std::string_view text, const Settings& settings) {
    Tiles hand = 0;
    for (const std::string_view field : split(text, ',')) {
        const auto tile = parse_tile(field);
        if (!tile) {
            return fail(errors::bad_view, "{} in the hand is not a tile", quote(field));
        }
        if (contains(hand, *tile)) {
            return fail(errors::impossible_view, "the hand has {} twice", to_text(*tile));
        }
        hand |= only(*tile);
    }
    if (size_of(hand) != settings.hand_size()) {
        return fail(errors::impossible_view, "each of {} seats is dealt {} tiles in {}, but the hand has {}",
                    settings.seats, settings.hand_size(), *settings.rules().variant, size_of(hand));
    }
    return hand;
}

Result<View::Start> read_start(std::string_view text, std::string_view variant) {
    const auto keys = read_keys(text, {"players", "seat", "leader", "hand"},
                                {"scores", "target", "teams", "reserve", "variant"}, errors::bad_view);
    const auto settings = keys ? read_settings(*keys, variant, errors::bad_view) : keys.error();
    if (!settings) {
        return settings.error();
    }
    const auto seat = read_seat(*keys, "seat", *settings);
    const auto leader = seat ? read_seat(*keys, "leader", *settings) : seat;
    const auto hand = leader ? read_hand(keys->at("hand"), *settings) : leader.error();
    if (!hand) {
        return hand.error();
    }
    const auto scores = keys->contains("scores") ? read_scores(keys->at("scores"), *settings) : Scores{};
    if (!scores) {
        return scores.error();
    }
    return View::Start{*settings, *seat, *leader, *scores, *hand};
}

}  // namespace

std::string to_text(const View& view, std::string_view readers_variant) {
    const auto& [settings, seat, leader, scores, hand] = view.start();
    std::string text =
        fmt::format("view players {} seat {} leader {} scores {} target {}", settings.seats, number_of(seat),
                    number_of(leader), join(settings.in_play(scores), ","), settings.target);
    if (settings.teams) {
        text += " teams";
    }
    if (settings.reserve != settings.default_reserve()) {
        text += fmt::format(" reserve {}", settings.reserve);
    }
    if (!settings.is_all_fives() || readers_variant != variant_names.front()) {
        text += " variant " + *settings.rules().variant;
    }
    text += " hand " + join(to_texts(listed(hand)), ",");
    return view.events().empty() ? text : text + " moves " + join(to_texts(view.events()));
}

Result<View> parse_view(std::string_view keys, std::string_view moves, std::string_view variant) {
    const auto start = read_start(keys, variant);
    if (!start) {
        return start.error();
    }
    View view(*start);
    for (const std::string_view move : split_words(moves)) {
        const auto event = parse_event(move);
        const auto added =
            event ? view.add(*event) : fail(errors::bad_view, "a move is written as 6-4@L, D:4-3, D or P");
        if (!added) {
            return added.error().within(fmt::format("move {}, {}", view.events().size() + 1, quote(move)));
        }
    }
    return view;
}

Result<Setup> parse_deal(std::string_view keys, std::string_view variant) {
    const auto read =
        read_keys(keys, {"seed", "players"}, {"target", "teams", "reserve", "variant"}, errors::bad_position);
    const auto settings = read ? read_settings(*read, variant, errors::bad_position) : read.error();
    if (!settings) {
        return settings.error();
    }
    return Setup{.rules = settings->rules(), .seed = std::string(read->at("seed"))};
}

}  // namespace parlour::dominoes
