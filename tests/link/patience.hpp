#pragma once

#include "protocol/link/link.hpp"

namespace parlour::protocol {

/// For what must happen, however loaded the machine is.
inline Deadline in_good_time() {
    return after(std::chrono::minutes(3));
}

/// For what must not happen.
inline Deadline shortly() {
    return after(std::chrono::milliseconds(50));
}

}  // namespace parlour::protocol
