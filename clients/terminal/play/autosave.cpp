#include "clients/terminal/play/autosave.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "base/text.hpp"
#include "records/writer.hpp"
#include "system/calendar.hpp"

namespace parlour::terminal {

namespace fs = std::filesystem;

namespace {

const char* shelf_name(Autosave::Shelf shelf) {
    return shelf == Autosave::Shelf::finished ? "finished" : "unfinished";
}

/// Of a file named `STEM.SERIAL.pgn`. The first release's have none, and count as the oldest.
int serial_of(const fs::path& file) {
    const std::string dotted = file.stem().extension();
    return dotted.empty() ? 0 : parse_integer(dotted.substr(1), 0, 999'999'999).value_or(0);
}

}  // namespace

Autosave::Autosave(Result<fs::path> folder, const GameType& type)
    : folder_(std::move(folder)), extension_(records::file_extension(type)) {
    const auto now = std::chrono::system_clock::now();
    const auto nanoseconds = std::chrono::nanoseconds(now.time_since_epoch() % std::chrono::seconds(1));
    stem_ = fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}", type.name, local_time(now), nanoseconds.count());
    if (std::error_code ignored; folder_ && is_directory(*folder_, ignored)) {
        fs::permissions(*folder_, fs::perms::owner_all, ignored);
    }
}

std::vector<fs::path> Autosave::list(const Result<fs::path>& folder, Shelf shelf, std::string_view game) {
    if (!folder) {
        return {};
    }
    std::vector<std::tuple<int, fs::file_time_type, fs::path>> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(*folder / shelf_name(shelf), ignored)) {
        const std::string name = entry.path().filename().string();
        const auto is_its_record = [&](const GameType& type) {
            return (game.empty() || game == type.name) && name.starts_with(type.name) &&
                   name.ends_with(records::file_extension(type));
        };
        if (std::ranges::any_of(game_types(), is_its_record)) {
            found.emplace_back(serial_of(entry.path()), entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(found, std::greater<>());
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [serial, time, file] : found) {
        files.push_back(std::move(file));
    }
    return files;
}

Result<void> Autosave::save(std::string_view record, Shelf shelf, Durability durability) {
    if (!folder_) {
        return folder_.error();
    }
    if (serial_ == 0 || durability == Durability::synced) {
        for (const Shelf each : {Shelf::unfinished, Shelf::finished}) {
            const auto files = list(folder_, each);
            serial_ = std::max(serial_, files.empty() ? 1 : serial_of(files.front()) + 1);
        }
    }
    const fs::path file = *folder_ / shelf_name(shelf) / fmt::format("{}.{}{}", stem_, serial_, extension_);
    auto saved = make_folder(file.parent_path());
    std::error_code ignored;
    fs::permissions(*folder_, saved ? fs::perms::owner_all : fs::status(*folder_, ignored).permissions(),
                    ignored);
    saved = saved ? write_file(file, record, durability) : saved;
    if (saved && file != file_) {
        fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, ignored);
        fs::remove(std::exchange(file_, file), ignored);
    }
    return saved;
}

}  // namespace parlour::terminal
