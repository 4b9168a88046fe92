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

/// Whether something that another process brings about comes true within a minute.
inline bool eventually(const std::function<bool()>& holds) {
    for (const auto deadline = protocol::after(std::chrono::minutes(1)); !holds();
         std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (protocol::has_passed(deadline)) {
            return false;
        }
    }
    return true;
}

}  // namespace parlour::test
