#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"
#include "records/move_list.hpp"
#include "records/tags.hpp"

namespace parlour::records {

class RecordFormat;

/// Text, and the line of the file that it is about.
struct PlacedText {
    std::string text;
    int line = 0;
};

/// A score sheet: one game's text, cut up but not yet held against any rules.
struct Sheet {
    std::string_view file;
    /// From 1.
    int number = 0;
    int first_line = 0;

    /// The plain-text forms' keyword lines are here too, as the tags that say the same.
    Tags tags;
    bool has_tag_lines = false;
    /// The game whose keyword lines it has.
    const RecordFormat* keyword_format = nullptr;

    MoveList main_line;
    /// The annotations that `[%ply]` commands hold, by ply.
    std::map<std::size_t, std::string> ply_annotations;
    /// The result that ends the moves.
    std::optional<PlacedText> result;

    std::vector<std::string> warnings;
    /// The first reason that it cannot be read.
    std::optional<Error> fault;

    int last_line() const { return main_line.moves.empty() ? first_line : main_line.moves.back().line; }
    std::string place(int line) const {
        return fmt::format("{}, game {}, line {}", printable(file), number, line);
    }
    void warn(int line, std::string_view sentence) {
        warnings.push_back(fmt::format("{}: {}", place(line), sentence));
    }
    void refuse(int line, const Error& error) {
        if (!fault) {
            fault = error.within(place(line));
        }
    }
};

}  // namespace parlour::records
