#pragma once

#include <array>

#include "base/result.hpp"

namespace parlour::errors {
inline constexpr ErrorCode crash{"crash"};
inline constexpr ErrorCode hang{"hang"};
inline constexpr ErrorCode illegal_move{"illegal_move"};
inline constexpr ErrorCode out_of_time{"time"};
}  // namespace parlour::errors

namespace parlour::match {

/// What an engine forfeits a game for. The code's name is the game's reason in journals and reports.
inline constexpr std::array faults{errors::crash, errors::hang, errors::illegal_move, errors::out_of_time};

}  // namespace parlour::match
