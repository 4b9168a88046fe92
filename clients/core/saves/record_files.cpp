#include "clients/core/saves/record_files.hpp"

#include <algorithm>
#include <random>
#include <set>

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "clients/core/saves/aid.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clock_notes.hpp"
#include "clients/core/state/move_tree.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"
#include "system/calendar.hpp"
#include "system/files.hpp"
#include "system/output.hpp"

namespace parlour::core {
namespace {

/// None unless the text holds just one game, and that one reads without a warning.
std::optional<records::Record> sole_record(std::string_view text) {
    int count = 0;
    std::optional<records::Record> found;
    records::for_each_record(text, "", [&](Result<records::Record> record) {
        if (++count == 1 && record && record->warnings.empty()) {
            found = *std::move(record);
        }
    });
    return count == 1 ? std::move(found) : std::nullopt;
}

/// The runs of ASCII letters, which no change of spacing, numbering or encoding alters.
std::set<std::string> letter_runs(std::string_view text) {
    std::string letters = to_lower(text);
    std::ranges::replace_if(
        letters, [](char byte) { return byte < 'a' || byte > 'z'; }, ' ');
    const std::vector<std::string_view> runs = split_words(letters);
    return {runs.begin(), runs.end()};
}

bool has_details_of(const records::Details& newer, const records::Details& older) {
    const auto is_kept = [&](const records::Tag& tag) {
        return tag.name == "Seating" || tag.name == "Clocks" || newer.tags.find(tag.name) == tag.value;
    };
    const auto is_named_alike = [](const std::string& old_name, const std::string& name) {
        return !is_own_name(old_name) || old_name == name;
    };
    return std::ranges::all_of(older.tags, is_kept) &&
           std::ranges::equal(older.players, newer.players, is_named_alike);
}

bool is_earlier_save(const std::string& file, std::string_view text) {
    constexpr std::size_t largest = std::size_t{1} << 24;
    const auto bytes = read_file(file, largest);
    const auto older = bytes ? sole_record(*bytes) : std::nullopt;
    const auto newer = sole_record(text);
    if (!older || !newer || older->type != newer->type || older->game->setup() != newer->game->setup()) {
        return false;
    }
    // The reader passes over prose around a game, which a save would lose.
    const std::string rewritten = records::write_record(*older->type, *older->game, older->details);
    return std::ranges::includes(letter_runs(rewritten), letter_runs(*bytes)) &&
           has_details_of(newer->details, older->details) &&
           MoveTree(newer->game->moves(), newer->details.annotations)
               .includes(MoveTree(older->game->moves(), older->details.annotations));
}

}  // namespace

std::string fresh_seed() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

Result<records::Record> new_record(const GameType& type, Setup setup, std::optional<TimeControl> clock) {
    setup.seed = setup.seed.empty() ? fresh_seed() : setup.seed;
    auto game = type.start(setup);
    if (!game) {
        return game.error();
    }
    records::Tags tags{{"Date", fmt::format("{:%Y.%m.%d}", local_time(std::chrono::system_clock::now()))}};
    if (clock) {
        note_clocks(*clock, std::vector((*game)->seats(), clock->base), tags);
    }
    return records::Record{.type = &type, .game = *std::move(game), .details = {.tags = std::move(tags)}};
}

records::Record continuation_of(const records::Record& record, std::span<const std::string> moves) {
    records::Record next = *new_record(*record.type, record.game->setup());
    static_cast<void>(next.game->play_all(moves));
    const Seats seats =
        *seat_players(record, {.people = notes_seats(record) && !seat_players(record)->people().empty()
                                             ? std::vector<Seat>()
                                             : std::vector{next.game->turn()}});
    note_seats(seats, next.details);
    note_aid(next.details.tags, "position");
    return next;
}

Result<RecordInFile> read_record(std::string_view bytes, const std::string& name, int number) {
    int count = 0;
    std::optional<Result<records::Record>> wanted;
    records::for_each_record(bytes, name, [&](Result<records::Record> record) {
        if (++count == number) {
            wanted.emplace(std::move(record));
        }
    });
    if (!wanted) {
        return fail(errors::bad_file, "{} holds {}, so it has no game {}", printable(name),
                    count_of(count, "game"), number);
    }
    if (!*wanted) {
        return wanted->error();
    }
    apply_timeout(**wanted);
    return RecordInFile{**std::move(wanted), count};
}

Result<records::Record> open_record(const std::string& file, const GameType* type,
                                    std::optional<int> number) {
    const auto bytes = read_file(file);
    auto read = bytes ? read_record(*bytes, file, number.value_or(1)) : bytes.error();
    if (!read) {
        return read.error();
    }
    auto& [record, count] = *read;
    if (type != nullptr && record.type != type) {
        return fail(errors::bad_file, "{} is a game of {}, not of {}", printable(file), record.type->name,
                    type->name);
    }
    if (count > 1 && !number) {
        record.warnings.push_back(fmt::format(
            "this is the first of {} games in the file; for another, start with --number", count));
    }
    return std::move(record);
}

Result<void> save_record(const std::string& file, std::string_view text) {
    if (would_replace_a_file(file) && !is_earlier_save(file, text)) {
        return fail(errors::bad_file,
                    "{} exists, and is not an earlier save of this game; choose another name",
                    printable(file));
    }
    return write_file(file, text);
}

}  // namespace parlour::core
