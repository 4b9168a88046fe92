#include "records/ending.hpp"

#include <algorithm>

#include "records/text/tokens.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

using Places = std::vector<int>;

/// Empty for a game that is unfinished.
Result<Places> places_of_result(std::string_view written) {
    std::string result = with_plain_marks(written);
    std::erase(result, ' ');
    std::ranges::replace(result, ':', '-');
    std::ranges::replace(result, ',', '.');
    if (result.empty() || result == "*" || result == "?" || result == "0-0") {
        return Places{};
    }
    if (result == "1/2-1/2" || result == "1/2" || result == "0.5-0.5" || result == "=-=") {
        return Places{1, 1};
    }
    const auto scores = split(result, '-');
    const auto first = parse_integer<int>(scores.front());
    const auto second = parse_integer<int>(scores.back());
    if (!is_number_pair(result) || !first || !second) {
        return fail(errors::bad_value, "{} is not a result, which is 1-0, 0-1, 1/2-1/2, a score or *",
                    quote(written));
    }
    return Places{first < second ? 2 : 1, second < first ? 2 : 1};
}

Result<Places> parse_places(std::string_view text, int seats) {
    Places places;
    for (const std::string_view field : split(text, ',')) {
        places.push_back(parse_integer(trim(field), 1, seats).value_or(0));
    }
    if (std::ssize(places) != seats || std::ranges::min(places) != 1) {
        return fail(errors::bad_value, "Places must give each of {} seats a place from 1, not {}", seats,
                    quote(text));
    }
    return places;
}

Result<Places> read_places(const Sheet& sheet, int seats) {
    const std::string tag = sheet.tags.find("Result").value_or("");
    const auto above = places_of_result(tag);
    const auto below = places_of_result(sheet.result ? sheet.result->text : "");
    if (!above || !below) {
        return (above ? below : above).error();
    }
    if (!above->empty() && !below->empty() && *above != *below) {
        return fail(errors::bad_value, "the Result tag says {}, but the moves end in {}", quote(tag),
                    quote(sheet.result->text));
    }
    const Places& result = above->empty() ? *below : *above;
    if (const auto places = sheet.tags.find("Places"); places && (result.empty() || seats != 2)) {
        return parse_places(*places, seats);
    }
    if (!result.empty() && seats != 2) {
        return fail(errors::bad_value, "the result of {} seats needs a Places tag", seats);
    }
    return result;
}

std::string read_reason(const Tags& tags) {
    const std::string reason = to_lower(join(split_words(tags.find("Reason").value_or("")), "_"));
    return reason.empty() ? "stated" : reason;
}

/// Whether the tags that tell of an ending were written for other moves than these.
bool is_ending_stale(const Sheet& sheet, const Referee& game) {
    const Tags& tags = sheet.tags;
    if (const auto position = tags.find(final_position_tag)) {
        return with_plain_marks(*position) != game.position();
    }
    if (!tags.find("ParlourFormat") || !tags.find("Reason")) {
        return false;
    }
    std::string scores = tags.find("Scores").value_or("");
    std::erase(scores, ' ');
    if (!scores.empty() && scores != join(game.scores(), ",")) {
        return true;
    }
    const std::string result = tags.find("Result").value_or("*");
    if (!tags.find("Places")) {
        // Parlour states an ending that the rules did not make in Places, or in one of these.
        return result != "1-0" && result != "0-1" && result != "1/2-1/2" && !game.outcome();
    }
    // Aualé leaves out the `*` that ends Parlour's moves, and nothing here shows whether it added any.
    return tags.find("South") && (result != "*" || !sheet.result);
}

}  // namespace

std::string pgn_result(const std::optional<Outcome>& outcome) {
    if (!outcome || outcome->places.size() != 2) {
        return "*";
    }
    if (!outcome->winner) {
        return "1/2-1/2";
    }
    return outcome->winner == Seat::p1 ? "1-0" : "0-1";
}

void write_ending(const Referee& game, const Outcome& outcome, Tags& tags) {
    tags.set("Reason", outcome.reason);
    if (tags.find("Result") == "*") {
        tags.set("Places", join(outcome.places, ","));
        if (const auto position = game.position()) {
            tags.set(final_position_tag, *position);
        }
    }
    if (const std::vector<int> scores = game.scores(); !scores.empty()) {
        tags.set("Scores", join(scores, ","));
    }
}

bool drop_stale_ending(Sheet& sheet, const Referee& game) {
    if (!is_ending_stale(sheet, game)) {
        return false;
    }
    if (sheet.tags.find("Places") && !game.outcome()) {
        sheet.warn(sheet.last_line(),
                   fmt::format("its ending ({}) is left out, since the moves may have changed after it",
                               read_reason(sheet.tags)));
    }
    sheet.tags.erase("Reason");
    sheet.tags.erase("Places");
    sheet.tags.erase(final_position_tag);
    return true;
}

Result<std::optional<Outcome>> read_ending(const Sheet& sheet, const Referee& game) {
    const auto places = read_places(sheet, game.seats());
    if (!places) {
        return places.error();
    }
    if (places->empty()) {
        return std::optional<Outcome>();
    }
    return std::optional(Outcome::of_places(*places, game.setup().rules.sides(), read_reason(sheet.tags)));
}

}  // namespace parlour::records
