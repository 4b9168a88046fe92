#pragma once

#include <functional>
#include <thread>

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

namespace parlour::test {

/// Tries until something holds that another process brings about in its own time.
inline bool eventually(const std::function<bool()>& holds) {
    for (const auto deadline = protocol::in_good_time(); !holds();
         std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (protocol::has_passed(deadline)) {
            return false;
        }
    }
    return true;
}

}  // namespace parlour::test
