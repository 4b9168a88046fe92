#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// One game of a file, from 1, which must be of that view's kind if there is a view.
Result<records::Record> open_record(const std::string& file, const View* view, std::optional<int> number);

/// It replaces an earlier save of this game, but no other file.
Result<void> save_record(const std::string& file, const Referee& game, std::string_view text);

/// `White won (timeout)`, for a result that a record states and the rules did not reach.
std::string stated_result(const Outcome& outcome, const Company& company);

}  // namespace parlour::terminal
