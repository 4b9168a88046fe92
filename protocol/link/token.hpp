#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

namespace parlour::protocol {

/// The token in a `--token-file`, without a byte-order mark or the space around it. It must be one line,
/// and not empty. No error repeats it.
Result<std::string> read_token_file(const std::filesystem::path& path);

}  // namespace parlour::protocol
