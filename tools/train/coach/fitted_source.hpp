#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "system/files.hpp"
#include "tools/train/shared/maker.hpp"

namespace parlour::train {

/// A C++ file that holds one table, with a row for each variant.
struct FittedSource {
    /// The product's name, the header that declares the table, and its namespace.
    std::string_view product;
    std::string_view header;
    std::string_view space;
    /// The table's function, and its definition up to the first row.
    std::string_view function;
    std::string_view table;

    std::string first_line() const { return fmt::format("// Written by `parlour-train {}`.\n", product); }

    bool recognises(const std::filesystem::path& file) const {
        return read_head(file, first_line().size()) == first_line();
    }

    std::string text(std::string_view rows) const {
        return fmt::format(
            "{0}#include \"{1}\"\n\nnamespace {2} {{\n\n{3} {{\n    // clang-format off\n    {4}({{\n{5}    "
            "}});\n"
            "    // clang-format on\n    return all;\n}}\n\n}}  // namespace {2}\n",
            first_line(), header, space, function, table, rows);
    }
};

template <const FittedSource& Source>
Maker<StudyOptions> fitted_maker(int games, decltype(Maker<StudyOptions>::make) make) {
    return {
        {.games = games}, make, [](const std::filesystem::path& file) { return Source.recognises(file); }};
}

}  // namespace parlour::train
