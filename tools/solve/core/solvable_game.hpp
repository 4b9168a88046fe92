#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/rule_set.hpp"
#include "tables/tablebase.hpp"
#include "tools/solve/core/workspace.hpp"

namespace parlour::solve {

/// What some work takes. Sizes are in bytes.
struct Needs {
    /// On one core of a server of 2021.
    double seconds = 0;
    double memory = 0;
    double disk = 0;
};

/// Tables that are made together.
struct Step {
    std::vector<tables::TableSpec> tables;
    Needs needs;
    std::function<Result<void>(const Workspace&)> solve;
};

/// How to look into one table.
struct Inspector {
    tables::TableSpec spec;
    std::size_t slots;
    /// Works a slot out from its successors with the plain rules, and says what is wrong, if anything is.
    std::function<std::optional<std::string>(const tables::Tablebase&, std::size_t slot)> check;
    /// Tab-separated counts, from the table's bytes.
    std::function<std::string(const Pages&)> count;
    /// False for a slot that no game reaches, which may be filler.
    std::function<bool(std::size_t slot)> holds = [](std::size_t /*slot*/) { return true; };
};

/// How much of a game to solve. What is left unset takes the game's default.
struct Scope {
    RuleSet rules;
    /// Men or seeds.
    std::optional<int> size;
    bool is_whole = false;
};

/// A game that has tables.
struct SolvableGame {
    std::string_view name;
    /// The flag that gives `Scope::size`, and its range.
    std::string_view size_flag;
    int least_size;
    int (*most_size)(const RuleSet& rules);
    /// Each step comes after those whose tables it needs.
    Result<std::vector<Step>> (*steps)(const Scope& scope);
    /// For each set that a folder may hold, all its tables in the order of their catalogue.
    std::vector<std::vector<Inspector>> (*inspectors)(const std::filesystem::path& folder);
    /// The headings of `Inspector::count`.
    std::string_view columns;
};

}  // namespace parlour::solve
