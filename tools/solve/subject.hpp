#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/library.hpp"
#include "tools/solve/workspace.hpp"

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
    std::function<std::optional<std::string>(const tables::Library&, std::size_t slot)> check;
    /// Tab-separated counts, from the table's bytes.
    std::function<std::string(const Pages&)> count;
};

/// How much of a game to solve. What is left unset takes the game's default.
struct Extent {
    std::optional<std::string> variant;
    /// Men or seeds.
    std::optional<int> size;
    bool is_whole = false;
};

/// A game that has tables.
struct Subject {
    std::string_view game;
    /// The flag that gives `Extent::size`, and its range.
    std::string_view size_flag;
    int least_size;
    int most_size;
    /// In order.
    Result<std::vector<Step>> (*steps)(const Extent& extent);
    /// For each variant, all its tables in the order of their catalogue.
    std::vector<std::vector<Inspector>> (*inspectors)();
    /// The headings of `Inspector::count`.
    std::string_view columns;
};

std::vector<Subject> subjects();

Subject merrills_subject();
Subject oware_subject();

}  // namespace parlour::solve
