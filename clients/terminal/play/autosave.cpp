#include "clients/terminal/play/autosave.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "records/writer.hpp"
#include "system/calendar.hpp"

namespace parlour::terminal {

namespace fs = std::filesystem;

namespace {

const char* shelf_name(Autosave::Shelf shelf) {
    return shelf == Autosave::Shelf::finished ? "finished" : "unfinished";
}

}  // namespace

Autosave::Autosave(Result<fs::path> folder, const GameType& type) : folder_(std::move(folder)) {
    const auto now = std::chrono::system_clock::now();
    const auto nanoseconds = std::chrono::nanoseconds(now.time_since_epoch() % std::chrono::seconds(1));
    name_ = fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}{}", type.name, local_time(now), nanoseconds.count(),
                        records::file_extension(type));
}

std::vector<fs::path> Autosave::list(const Result<fs::path>& folder, Shelf shelf, std::string_view game) {
    if (!folder) {
        return {};
    }
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(*folder / shelf_name(shelf), ignored)) {
        const std::string name = entry.path().filename().string();
        const auto is_its_record = [&](const GameType& type) {
            return (game.empty() || game == type.name) && name.starts_with(type.name) &&
                   name.ends_with(records::file_extension(type));
        };
        if (std::ranges::any_of(game_types(), is_its_record)) {
            found.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(found, std::greater<>());
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [time, file] : found) {
        files.push_back(std::move(file));
    }
    return files;
}

Result<void> Autosave::save(std::string_view record, Shelf shelf, Durability durability) {
    if (!folder_) {
        return folder_.error();
    }
    const fs::path file = *folder_ / shelf_name(shelf) / name_;
    auto saved = make_folder(file.parent_path());
    saved = saved ? write_file(file, record, durability) : saved;
    if (saved && file != file_) {
        std::error_code ignored;
        fs::remove(std::exchange(file_, file), ignored);
    }
    return saved;
}

}  // namespace parlour::terminal
