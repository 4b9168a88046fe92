#pragma once

#include <functional>
#include <string_view>

#include "base/result.hpp"
#include "records/record.hpp"

// The encoding, the format and the game are all worked out from the bytes. An error names the file, game
// and line. For an illegal move it has the rules' own code, and otherwise `bad_file`, `bad_value` or
// `bad_position`.
namespace parlour::records {

/// Hands over each game in turn, or the reason that it cannot be read, and goes on to the next. Text that
/// holds no game gives one error. `name` is what messages call the text.
void for_each_record(std::string_view bytes, std::string_view name,
                     const std::function<void(Result<Record>)>& take);

}  // namespace parlour::records
