#include "tools/match/plan/tables.hpp"

#include <algorithm>
#include <filesystem>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::match {
namespace {

bool is_of_other_variant(const std::string& name, const Plan& plan) {
    return std::ranges::any_of(plan.game->variants, [&](std::string_view variant) {
        return variant != plan.tournament.rules.variant && name.starts_with(fmt::format("{}-", variant));
    });
}

/// A set has a folder named after its rules, except that those of the first release lie in the game's own.
std::filesystem::path folder_of_set(const std::filesystem::path& folder, const Plan& plan) {
    const std::filesystem::path games = folder / plan.game->name;
    const std::filesystem::path own = games / plan.tournament.rule_set()->name();
    std::error_code is_absent;
    return plan.tournament.format_version() > 1 || is_directory(own, is_absent) ? own : games;
}

/// Shorter names first, so that `abapa-10` follows `abapa-9`.
std::vector<std::filesystem::path> list_tables(const std::filesystem::path& folder, const Plan& plan) {
    std::vector<std::filesystem::path> files;
    std::error_code is_absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder_of_set(folder, plan), is_absent)) {
        if (entry.path().extension() == ".table" && !is_of_other_variant(entry.path().filename(), plan)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, {}, [](const auto& file) { return std::pair(file.native().size(), file); });
    return files;
}

}  // namespace

std::string describe_tables(const std::filesystem::path& folder, const Plan& plan) {
    const auto files = folder.empty() ? std::vector<std::filesystem::path>() : list_tables(folder, plan);
    if (files.empty()) {
        return "none";
    }
    // A set may take gigabytes. Each header has a hash of its blocks' checksums, so it stands for the file.
    constexpr std::size_t header_size = 64;
    std::uint64_t digest = 0;
    for (const std::filesystem::path& file : files) {
        std::error_code unreadable;
        digest = hash_combine(digest, hash_text(file.filename().string() + read_head(file, header_size)));
        digest = hash_combine(digest, file_size(file, unreadable));
    }
    return fmt::format("{}, {} to {}, with digest {:016x}", count_of(std::ssize(files), "table"),
                       printable(files.front().stem().string()), printable(files.back().stem().string()),
                       digest);
}

Result<void> check_tables_unchanged(const Plan& plan) {
    for (const Entrant& entrant : plan.entrants) {
        const auto& tables = entrant.tables;
        if (tables && describe_tables(tables->folder, plan) != tables->description) {
            return fail(errors::bad_file, "the endgame tables in {} changed during the match; they were {}",
                        printable(tables->folder.string()), tables->description);
        }
    }
    return {};
}

}  // namespace parlour::match
