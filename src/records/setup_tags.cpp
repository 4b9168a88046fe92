#include "records/setup_tags.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/hex.hpp>

#include "records/text/typography.hpp"
#include "records/variant_names.hpp"

namespace parlour::records {
namespace {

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
        find_format([&](const RecordFormat& format) { return names_game(format, variant); }),
        format_of_position(with_plain_marks(sheet.tags.find("FEN").value_or(""))),
        format_of_moves(sheet.main_line.moves),
        find_format([&](const RecordFormat& format) { return format.looks_like_tags(sheet.tags); }),
        fallback,
        sheet.keyword_format,
        find_format([&](const RecordFormat& format) { return variant_called(format, variant); }),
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
    if (const auto known = check_format_version(tags); !known) {
        return known.error();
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

void write_setup(const RuleSet& rules, const Setup& setup, Tags& tags) {
    write_rules(rules, tags);
    if (setup.position) {
        tags.set("SetUp", "1");
        tags.set("FEN", *setup.position);
    }
    if (!setup.seed.empty() || rules.game().has_deals) {
        write_seed(setup.seed, tags);
    }
    tags.set(format_tag, std::to_string(rules.format_version()));
}

std::string player_tag(const RecordFormat& format, RecordLayout layout, int seats, Seat seat) {
    return seats == 2 ? std::string(format.side_tags(layout)[index_of(seat)])
                      : fmt::format("Seat{}", number_of(seat));
}

bool is_reserved(const RecordFormat& format, std::string_view tag) {
    static const std::vector<std::string_view> in_every_game = split_words(
        "ParlourFormat Variant SetUp FEN Seed SeedHex White Black South North Seat1 Seat2 Seat3 Seat4 "
        "Result Reason Places Scores FinalPosition PlyCount");
    const auto is_this = [tag](std::string_view name) { return equal_ignoring_case(name, tag); };
    return std::ranges::any_of(in_every_game, is_this) || std::ranges::any_of(format.own_tags(), is_this) ||
           std::ranges::any_of(declared_tags(format.type()), is_this);
}

}  // namespace parlour::records
