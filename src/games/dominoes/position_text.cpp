#include "games/dominoes/position_text.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"
#include "games/rule_set.hpp"

namespace parlour::dominoes {
namespace {

using Names = std::vector<std::string_view>;
using Keys = std::map<std::string_view, std::string_view>;

/// Every key but `teams` and `forced` is followed by its value.
Result<Keys> read_keys(std::string_view text, const Names& required, Names known, ErrorCode code) {
    known.insert(known.begin(), required.begin(), required.end());
    Keys keys;
    const auto words = split_words(text);
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string_view key = *word;
        if (std::ranges::count(known, key) == 0) {
            return fail(code, "{} is not one of {}", quote(key), join(known, ", "));
        }
        if (key != "teams" && key != "forced" && ++word == words.end()) {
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

Result<RuleSet> rules_in(const Keys& keys, const Rules& options) {
    std::map<std::string_view, int> numbers;
    for (const std::string_view key : {"players", "target", "reserve"}) {
        if (keys.contains(key)) {
            const auto number = parse_integer<int>(keys.at(key));
            if (!number) {
                return fail(errors::bad_value, "{} must be a number, not {}", key, quote(keys.at(key)));
            }
            numbers[key] = *number;
        }
    }
    std::string settings(keys.contains("rules") ? keys.at("rules") : "");
    for (const auto& [key, number] : numbers) {
        settings += key == "players" ? "" : fmt::format(",{}={}", key, number);
    }
    auto rules = with_settings(game_type(), options, settings);
    if (!rules) {
        return rules.error();
    }
    rules->players = numbers["players"];
    rules->teams = keys.contains("teams");
    if (keys.contains("variant")) {
        rules->variant = keys.at("variant");
    }
    auto rule_set = RuleSet::of(game_type(), *rules);
    if (rule_set && rule_set->seats() != rules->players) {
        return fail(errors::bad_value, "{} is for 4 players in teams, not {}", *rules->variant,
                    rules->players);
    }
    return rule_set;
}

Result<RuleSet> read_rules(const Keys& keys, const Rules& options, ErrorCode code) {
    auto rules = rules_in(keys, options);
    return rules ? rules : Error{code, rules.error().message};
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
                    settings.seats, settings.hand_size(), settings.rule_set().name(), size_of(hand));
    }
    return hand;
}

Result<View::Start> read_start(std::string_view text, const Rules& options) {
    const auto keys =
        read_keys(text, {"players", "seat", "leader", "hand"},
                  {"scores", "target", "teams", "reserve", "variant", "rules", "forced"}, errors::bad_view);
    const auto rules = keys ? read_rules(*keys, options, errors::bad_view) : keys.error();
    if (!rules) {
        return rules.error();
    }
    const Settings settings = Settings::from(*rules);
    const auto seat = read_seat(*keys, "seat", settings);
    const auto leader = seat ? read_seat(*keys, "leader", settings) : seat;
    const auto hand = leader ? read_hand(keys->at("hand"), settings) : leader.error();
    if (!hand) {
        return hand.error();
    }
    const auto scores = keys->contains("scores") ? read_scores(keys->at("scores"), settings) : Scores{};
    if (!scores) {
        return scores.error();
    }
    const View::Start start{settings, *seat, *leader, *scores, *hand, keys->contains("forced")};
    if (const auto possible = start.check(); !possible) {
        return possible.error();
    }
    return start;
}

/// The keys `reserve`, `variant` and `rules`, where a reader with these options needs them.
std::string rule_keys(const RuleSet& rules, const Rules& options) {
    std::string text;
    std::vector<std::string> entries;
    for (const SettingType& setting : rules.game().declaration.settings) {
        const std::string& value = rules.word(setting.key);
        const bool is_an_option = options.settings.contains(setting.key) ||
                                  (setting.field != nullptr && (options.*setting.field).has_value());
        if (setting.key == "target" || (value == rules.usual(setting) && !is_an_option)) {
            continue;
        }
        if (setting.key == "reserve") {
            text += " reserve " + value;
        } else {
            entries.push_back(fmt::format("{}={}", setting.key, value));
        }
    }
    const std::string_view usual = rules.game().variants.front();
    if (rules.variant().name != usual || (options.variant && *options.variant != usual) || !entries.empty()) {
        text += fmt::format(" variant {}", rules.variant().name);
    }
    return entries.empty() ? text : text + " rules " + join(entries, ",");
}

}  // namespace

std::string to_text(const View& view, const Rules& options) {
    const auto& [settings, seat, leader, scores, hand, is_forced] = view.start();
    const std::string text =
        fmt::format("view players {} seat {} leader {} scores {} target {}{}{}{} hand {}", settings.seats,
                    number_of(seat), number_of(leader), join(settings.in_play(scores), ","), settings.target,
                    settings.teams ? " teams" : "", rule_keys(settings.rule_set(), options),
                    is_forced ? " forced" : "", join(to_texts(listed(hand)), ","));
    return text + (view.events().empty() ? "" : " moves " + join(to_texts(view.events())));
}

Result<View> parse_view(std::string_view keys, std::string_view moves, const Rules& options) {
    const auto start = read_start(keys, options);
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

Result<Setup> parse_deal(std::string_view keys, const Rules& options) {
    const auto read = read_keys(keys, {"seed", "players"}, {"target", "teams", "reserve", "variant", "rules"},
                                errors::bad_position);
    const auto rules = read ? read_rules(*read, options, errors::bad_position) : read.error();
    if (!rules) {
        return rules.error();
    }
    return Setup{.rules = rules->rules(), .seed = std::string(read->at("seed"))};
}

}  // namespace parlour::dominoes
