#include "clients/core/saves/saved_games.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <tuple>

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "records/writer.hpp"
#include "system/calendar.hpp"

namespace parlour::core {

namespace fs = std::filesystem;

namespace {

const char* folder_name(SavedGames::Stage stage) {
    return stage == SavedGames::Stage::finished ? "finished" : "unfinished";
}

bool is_named_for(const GameType& type, const fs::path& file) {
    const std::string name = file.filename();
    return name.starts_with(type.name) && name.ends_with(records::file_extension(type));
}

/// A file without one counts as older than all that have one.
std::int64_t serial_of(const fs::path& file) {
    constexpr std::int64_t highest = 999'999'999'999;
    const std::string dotted = file.stem().extension();
    return dotted.empty() ? 0 : parse_integer<std::int64_t>(dotted.substr(1), 0, highest).value_or(0);
}

/// A move that was taken back is in a variation, and may be the only one that a person made.
bool was_played(const records::Record& record) {
    const auto has_variation = [](const auto& entry) { return !entry.second.variations.empty(); };
    return has_begun(*record.type, *record.game, *seat_players(record)) ||
           std::ranges::any_of(record.details.annotations, has_variation);
}

}  // namespace

SavedGames::SavedGames(Result<fs::path> folder) : folder_(std::move(folder)) {
    make_private();
}

std::vector<fs::path> SavedGames::unsorted_files(std::optional<Stage> stage) const {
    std::vector<fs::path> found;
    for (const Stage each : {Stage::unfinished, Stage::finished}) {
        if (!folder_ || stage.value_or(each) != each) {
            continue;
        }
        std::error_code ignored;
        for (const fs::directory_entry& entry :
             fs::directory_iterator(*folder_ / folder_name(each), ignored)) {
            if (std::ranges::any_of(game_types(),
                                    [&](const GameType& type) { return is_named_for(type, entry); })) {
                found.push_back(entry);
            }
        }
    }
    return found;
}

std::vector<fs::path> SavedGames::files(std::optional<Stage> stage) const {
    std::vector<std::tuple<std::int64_t, fs::file_time_type, fs::path>> found;
    std::error_code ignored;
    for (const fs::path& file : unsorted_files(stage)) {
        found.emplace_back(serial_of(file), last_write_time(file, ignored), file);
    }
    std::ranges::sort(found, std::greater<>());
    std::vector<fs::path> newest_first;
    newest_first.reserve(found.size());
    for (auto& [serial, time, file] : found) {
        newest_first.push_back(std::move(file));
    }
    return newest_first;
}

fs::path SavedGames::newest(std::optional<Stage> stage) const {
    const std::vector<fs::path> all = files(stage);
    return all.empty() ? fs::path() : all.front();
}

fs::path SavedGames::find(const std::string& name) const {
    const bool is_bare = printable(name) == name && name.find('/') == std::string::npos;
    for (const Stage stage : {Stage::unfinished, Stage::finished}) {
        if (std::error_code ignored;
            folder_ && is_bare && is_regular_file(*folder_ / folder_name(stage) / name, ignored)) {
            return *folder_ / folder_name(stage) / name;
        }
    }
    return {};
}

SavedGames::Stage SavedGames::stage_of(const fs::path& file) {
    return file.parent_path().filename() == folder_name(Stage::finished) ? Stage::finished
                                                                         : Stage::unfinished;
}

Result<fs::path> SavedGames::last_unfinished(const GameType* type, std::vector<Error>& faults) const {
    if (!folder_) {
        return folder_.error();
    }
    for (const fs::path& file : files(Stage::unfinished)) {
        if (type != nullptr && !is_named_for(*type, file)) {
            continue;
        }
        const auto record = open_record(file, type);
        if (!record) {
            faults.push_back(record.error());
        } else if (was_played(*record)) {
            return file;
        }
    }
    return fail(errors::bad_file, "there is no unfinished game{} to resume",
                type != nullptr ? fmt::format(" of {}", type->name) : "");
}

std::string SavedGames::next_name(const GameType& type) const {
    std::int64_t serial = 0;
    for (const fs::path& file : unsorted_files({})) {
        serial = std::max(serial, serial_of(file));
    }
    const auto now = std::chrono::system_clock::now();
    // Two clients may take one serial number, so the nanoseconds keep their names apart.
    const auto nanoseconds = std::chrono::nanoseconds(now.time_since_epoch() % std::chrono::seconds(1));
    return fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}.{}{}", type.name, local_time(now), nanoseconds.count(),
                       serial + 1, records::file_extension(type));
}

Result<fs::path> SavedGames::store(Stage stage, const std::string& name, std::string_view record,
                                   Durability durability) const {
    if (!folder_) {
        return folder_.error();
    }
    const fs::path file = *folder_ / folder_name(stage) / name;
    auto saved = make_folder(file.parent_path());
    make_private();
    saved = saved ? write_file(file, record, durability) : saved;
    if (!saved) {
        return saved.error();
    }
    std::error_code ignored;
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, ignored);
    return file;
}

Result<void> SavedGames::remove(const fs::path& file) {
    std::error_code problem;
    fs::remove(file, problem);
    if (problem) {
        return fail(errors::bad_file, "cannot delete '{}': {}", printable(file.string()), problem.message());
    }
    return {};
}

void SavedGames::make_private() const {
    if (std::error_code ignored; folder_ && is_directory(*folder_, ignored)) {
        fs::permissions(*folder_, fs::perms::owner_all, ignored);
    }
}

}  // namespace parlour::core
