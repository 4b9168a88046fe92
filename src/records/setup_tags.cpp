#include "records/setup_tags.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/hex.hpp>

#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view format_tag = "ParlourFormat";
/// Raised only when an older reader would misread the record.
constexpr int format_version = 1;

/// What follows the game's name in a `Variant` tag, simplified; none if it starts with no such name.
std::optional<std::string> after_title(const RecordFormat& format, std::string_view tag) {
    std::vector<std::string_view> titles = format.type().aliases;
    titles.push_back(format.type().name);
    std::ranges::copy(format.titles(), std::back_inserter(titles));
    const std::string whole = simplified(tag);
    for (const std::string_view title : titles) {
        if (const std::string start = simplified(title); whole.starts_with(start)) {
            return whole.substr(start.size());
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> variant_called(const RecordFormat& format, std::string_view simple_name) {
    const auto& variants = format.type().variants;
    const auto found = std::ranges::find(variants, simple_name, simplified);
    return found != variants.end() ? std::optional(*found) : std::nullopt;
}

Result<std::string_view> read_variant(const RecordFormat& format, Sheet& sheet) {
    const std::string tag = sheet.tags.find("Variant").value_or("");
    const std::string name = after_title(format, tag).value_or(simplified(tag));
    const GameType& type = format.type();
    if (name == "custom") {
        sheet.warn(sheet.first_line, "its rules are called Custom, and it is read by the usual ones");
    }
    if (name.empty() || name == "standard" || name == "custom") {
        return type.variants.front();
    }
    const auto variant = variant_called(format, name);
    return variant ? *variant : type.find_variant(tag);
}

/// `all_fives` is `Dominoes All Fives`.
std::string variant_tag(const RecordFormat& format, std::string_view variant) {
    std::string tag(format.titles().front());
    if (variant != "standard") {
        for (const std::string_view word : split(variant, '_')) {
            tag += fmt::format(" {:c}{}", word.front() - 'a' + 'A', word.substr(1));
        }
    }
    return tag;
}

const RecordFormat* format_of_moves(const std::vector<WrittenMove>& words) {
    // A bare number may count the moves of any game, so it decides only if nothing else does.
    for (const WrittenMove& word : words) {
        if (const RecordFormat* format =
                is_made_of(word.text, digits) ? nullptr : format_of_move(word.text)) {
            return format;
        }
    }
    return words.empty() ? nullptr : format_of_move(words.front().text);
}

Result<void> read_number(const Tags& tags, std::string_view name, std::optional<int>& number) {
    const auto text = tags.find(name);
    number = parse_integer<int>(text.value_or(""));
    if (text && !number) {
        return fail(errors::bad_value, "{} must be a number, not {}", name, quote(*text));
    }
    return {};
}

Result<std::string> read_seed(const RecordFormat& format, const Tags& tags) {
    if (const auto hex = tags.find("SeedHex")) {
        if (!is_made_of(*hex, "0123456789ABCDEFabcdef") || hex->size() % 2 != 0) {
            return fail(errors::bad_value, "SeedHex must be pairs of hexadecimal digits, not {}",
                        quote(*hex));
        }
        return boost::algorithm::unhex(*hex);
    }
    const auto seed = tags.find("Seed");
    if (!seed && format.type().has_deals) {
        return fail(errors::bad_file, "a record of {} needs a Seed tag, which fixes the deals",
                    format.type().name);
    }
    return seed.value_or("");
}

void write_seed(const std::string& seed, Tags& tags) {
    // Only these come back from a tag byte for byte.
    const bool is_plain =
        std::ranges::all_of(seed, [](char letter) { return letter >= ' ' && letter <= '~'; });
    if (is_plain && trim(seed) == seed) {
        tags.set("Seed", seed);
    } else {
        tags.set("SeedHex", boost::algorithm::hex(seed));
    }
}

}  // namespace

Result<const RecordFormat*> identify(const Sheet& sheet, const RecordFormat* fallback) {
    const std::string variant = sheet.tags.find("Variant").value_or("");
    const std::array clues{
        find_format([&](const RecordFormat& format) { return after_title(format, variant).has_value(); }),
        format_of_position(with_plain_marks(sheet.tags.find("FEN").value_or(""))),
        format_of_moves(sheet.main_line.moves),
        find_format([&](const RecordFormat& format) { return format.looks_like_tags(sheet.tags); }),
        fallback,
        sheet.keyword_format,
        find_format([&](const RecordFormat& format) { return variant_called(format, simplified(variant)); }),
    };
    for (const RecordFormat* format : clues) {
        if (format != nullptr) {
            return format;
        }
    }
    if (!sheet.main_line.moves.empty()) {
        const WrittenMove& word = sheet.main_line.moves.front();
        return fail(errors::bad_file, "{}: {} is not a move in any game that Parlour plays",
                    sheet.place(word.line), quote(word.text));
    }
    return fail(errors::bad_file, "{}: there is no move, and no Variant tag that names a game",
                sheet.place(sheet.first_line));
}

Result<Setup> read_start(const RecordFormat& format, const Tags& tags) {
    if (const auto version = tags.find(format_tag); version && !parse_integer(*version, 1, format_version)) {
        return fail(errors::bad_file,
                    "its {} is {}, and this Parlour reads up to {}; a later one may open it", format_tag,
                    quote(*version), format_version);
    }
    auto seed = read_seed(format, tags);
    if (!seed) {
        return seed.error();
    }
    Setup setup{.seed = *std::move(seed)};
    if (const auto position = tags.find("FEN"); position && !position->empty()) {
        setup.position = with_plain_marks(*position);
    }
    return setup;
}

Result<Rules> read_rules(const RecordFormat& format, Sheet& sheet) {
    const auto variant = read_variant(format, sheet);
    if (!variant) {
        return variant.error();
    }
    Tags tags;
    for (const Tag& tag : sheet.tags) {
        if (is_reserved(format, tag.name)) {
            tags.set(tag.name, tag.value);
        }
    }
    const std::string teams = to_lower(tags.find("Teams").value_or("no"));
    if (teams != "yes" && teams != "no") {
        return fail(errors::bad_value, "Teams must be yes or no, not {}", quote(teams));
    }
    Rules rules{.variant = std::string(*variant), .teams = teams == "yes"};
    std::optional<int> players;
    for (const auto& read :
         {read_number(tags, "Repetitions", rules.repetitions), read_number(tags, "Players", players),
          read_number(tags, "Target", rules.target), read_number(tags, "Reserve", rules.reserve)}) {
        if (!read) {
            return read.error();
        }
    }
    rules.players = players.value_or(rules.players);
    return rules;
}

void write_setup(const RecordFormat& format, const Setup& setup, Tags& tags) {
    const auto write_number = [&tags](std::string_view name, std::optional<int> number) {
        if (number) {
            tags.set(name, std::to_string(*number));
        }
    };
    const Rules& rules = setup.rules;
    tags.set("Variant", variant_tag(format, *rules.variant));
    write_number("Repetitions", rules.repetitions);
    write_number("Players", rules.players != 2 ? std::optional(rules.players) : std::nullopt);
    if (rules.teams) {
        tags.set("Teams", "yes");
    }
    write_number("Target", rules.target);
    write_number("Reserve", rules.reserve);
    if (setup.position) {
        tags.set("SetUp", "1");
        tags.set("FEN", *setup.position);
    }
    if (!setup.seed.empty() || format.type().has_deals) {
        write_seed(setup.seed, tags);
    }
    write_number(format_tag, format_version);
}

std::string player_tag(const RecordFormat& format, RecordLayout layout, int seats, Seat seat) {
    return seats == 2 ? std::string(format.side_tags(layout)[index_of(seat)])
                      : fmt::format("Seat{}", number_of(seat));
}

bool is_reserved(const RecordFormat& format, std::string_view tag) {
    static const std::vector<std::string_view> in_every_game = split_words(
        "ParlourFormat Variant Repetitions SetUp FEN Seed SeedHex White Black South North Seat1 Seat2 Seat3 "
        "Seat4 "
        "Result Reason Places Scores FinalPosition PlyCount");
    const auto is_this = [tag](std::string_view name) { return equal_ignoring_case(name, tag); };
    return std::ranges::any_of(in_every_game, is_this) || std::ranges::any_of(format.own_tags(), is_this);
}

}  // namespace parlour::records
