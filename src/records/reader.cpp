#include "records/reader.hpp"

#include "records/annotation_reader.hpp"
#include "records/cross_check.hpp"
#include "records/ending.hpp"
#include "records/replay.hpp"
#include "records/scanner.hpp"
#include "records/setup_tags.hpp"
#include "records/tag_pair.hpp"
#include "records/text/plain_text.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

Details details_of(const RecordFormat& format, const Tags& tags, int seats) {
    const auto is_known = [](std::string_view value) {
        return !value.starts_with('?') || !is_made_of(value, "?.");
    };
    Details details;
    for (std::size_t index = 0; index < static_cast<std::size_t>(seats); ++index) {
        const auto in_layout = [&](RecordLayout layout) {
            return tags.find(player_tag(format, layout, seats, seat_at(index)));
        };
        const std::string on_playstrategy = tags.find(fmt::format("P{}", index + 1)).value_or("");
        const std::string name =
            in_layout(RecordLayout::native).value_or(in_layout(RecordLayout::pgn).value_or(on_playstrategy));
        details.players.push_back(is_known(name) ? name : "");
    }
    for (const Tag& tag : tags) {
        // The writer fills in these four where they are missing.
        const bool is_placeholder = !is_known(tag.value) && roster_placeholders().find(tag.name);
        if (!is_reserved(format, tag.name) && !is_placeholder) {
            details.tags.set(tag.name, tag.value);
        }
    }
    return details;
}

/// A game that ended by the rules has the rules' result. Otherwise it has the one that the record states.
Result<void> settle_ending(const RecordFormat& format, Sheet& sheet, Record& record) {
    const int last_line = sheet.last_line();
    if (drop_stale_ending(sheet, *record.game)) {
        record.details.tags.erase("Termination");
    }
    const auto claimed = read_ending(sheet, *record.game);
    if (const auto outcome = record.game->outcome()) {
        if (!claimed || (*claimed && (*claimed)->places != outcome->places)) {
            sheet.warn(last_line, fmt::format("the result given is not the rules' own, which is {} ({})",
                                              outcome->result(), outcome->reason));
        }
        return {};
    }
    if (!claimed) {
        return claimed.error();
    }
    if (*claimed) {
        if (sheet.has_tag_lines && !sheet.result && !sheet.tags.find(final_position_tag)) {
            sheet.warn(last_line, "the moves do not end in the result, so some may be missing");
        }
        format.conclude(*record.game, **claimed);
        record.details.stated = record.game->outcome() ? std::nullopt : *claimed;
    }
    return {};
}

Result<Record> record_of(Sheet sheet) {
    if (sheet.fault) {
        return *sheet.fault;
    }
    const auto identified = identify(sheet, nullptr);
    if (!identified) {
        return identified.error();
    }
    const RecordFormat& format = **identified;
    auto setup = read_start(format, sheet.tags);
    const auto rules = setup ? read_rules(format, sheet) : setup.error();
    if (!rules) {
        return rules.error().within(sheet.place(sheet.first_line));
    }
    setup->rules = *rules;
    auto replayed = replay(format, *setup, sheet);
    if (!replayed) {
        return replayed.error();
    }
    for (const auto& [sentence, line] : disagreements(format, *replayed, setup->position.has_value())) {
        sheet.warn(line, sentence);
    }
    Details details = details_of(format, sheet.tags, replayed->game->seats());
    details.annotations = read_annotations(format, *replayed, sheet);
    Record record{&format.type(), std::move(replayed->game), std::move(details)};
    const auto finished = format.finish_reading(sheet, record);
    if (const auto settled = finished ? settle_ending(format, sheet, record) : finished; !settled) {
        return settled.error().within(sheet.place(sheet.first_line));
    }
    record.warnings = std::move(sheet.warnings);
    return record;
}

}  // namespace

void for_each_record(std::string_view bytes, std::string_view name,
                     const std::function<void(Result<Record>)>& take) {
    if (auto text = plain_text(bytes, name)) {
        scan(*std::move(text), name, GameBreaks::by_content,
             [&take](Sheet sheet) { take(record_of(std::move(sheet))); });
    } else {
        take(text.error());
    }
}

}  // namespace parlour::records
