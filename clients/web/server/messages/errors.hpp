#pragma once

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode not_allowed{"not_allowed"};
inline constexpr ErrorCode not_found{"not_found"};
inline constexpr ErrorCode not_saved{"not_saved"};
inline constexpr ErrorCode stale{"stale"};
inline constexpr ErrorCode too_fast{"too_fast"};
inline constexpr ErrorCode too_many{"too_many"};
}  // namespace parlour::errors

namespace parlour::web {

/// The cause names the server's files, so it goes to standard error, and the visitor gets a plain sentence.
Error disk_fault(const Error& cause);

void log_fault(std::string_view sentence);

}  // namespace parlour::web
