#include "records/openings.hpp"

#include <algorithm>
#include <utility>

#include "records/cross_check.hpp"
#include "records/replay.hpp"
#include "records/scanner.hpp"
#include "records/setup_tags.hpp"
#include "records/text/plain_text.hpp"
#include "system/files.hpp"

namespace parlour::records {
namespace {

Result<Opening> opening_of(Sheet sheet, const RecordFormat& format, const Rules& rules, std::size_t plies) {
    if (sheet.fault) {
        return *sheet.fault;
    }
    const std::string place = sheet.place(sheet.first_line);
    if (const auto found = identify(sheet, &format); found && *found != &format) {
        return fail(errors::bad_file, "{}: this is {}, not {}", place, (*found)->type().name,
                    format.type().name);
    }
    auto setup = read_start(format, sheet.tags);
    if (!setup) {
        return setup.error().within(place);
    }
    const auto replayed = replay(format, {rules, setup->position, setup->seed}, sheet, plies);
    if (!replayed) {
        const auto own = read_rules(format, sheet);
        const bool has_other_rules =
            own && replay(format, {*own, setup->position, setup->seed}, sheet, plies);
        return Error{replayed.error().code,
                     replayed.error().message +
                         (has_other_rules ? "; the record has other rules than the match" : "")};
    }
    const Referee& game = *replayed->game;
    if (const auto outcome = game.outcome()) {
        return fail(errors::game_over, "{}: the game is over at ply {} ({}), and an opening must stop sooner",
                    place, game.moves().size(), outcome->reason);
    }
    // A match has no one to read a warning before its games are played.
    if (const auto found = disagreements(format, *replayed, true); !found.empty()) {
        return fail(errors::bad_file, "{}: {}", sheet.place(found.front().line), found.front().text);
    }
    return Opening{game.setup(), game.moves()};
}

}  // namespace

Result<std::vector<Opening>> read_openings(std::string_view bytes, std::string_view name,
                                           const GameType& type, const Rules& rules,
                                           std::optional<std::size_t> plies, std::size_t most) {
    auto text = plain_text(bytes, name);
    if (!text) {
        return text.error();
    }
    // Lines are counted at once, where openings must first be replayed and kept.
    if (std::cmp_greater(std::ranges::count(*text, '\n'), most)) {
        return fail(errors::bad_file, "{}: a file of openings may have at most {} lines", printable(name),
                    most);
    }
    const GameBreaks breaks = guess_game_breaks(*text);
    Result<std::vector<Opening>> openings = std::vector<Opening>();
    scan(*std::move(text), name, breaks, [&](Sheet sheet) {
        if (!openings) {
            return;
        }
        if (openings->size() == most) {
            sheet.refuse(sheet.first_line,
                         fail(errors::bad_file, "a file may have at most {} openings", most));
        }
        if (auto opening = opening_of(std::move(sheet), format_of(type), rules, plies.value_or(all_plies))) {
            openings->push_back(*std::move(opening));
        } else {
            openings = opening.error();
        }
    });
    return openings;
}

Result<std::vector<Opening>> load_openings(const std::filesystem::path& path, const GameType& type,
                                           const Rules& rules, std::optional<std::size_t> plies) {
    const auto bytes = read_file(path);
    return bytes ? read_openings(*bytes, path.string(), type, rules, plies) : bytes.error();
}

}  // namespace parlour::records
