#pragma once

#include <functional>

#include "search/control.hpp"

namespace parlour::search {

/// Runs `work(0)` on this thread and `work(1)` to `work(count - 1)` on others, as many as the system will
/// start. When the first returns, the search is halted and the others are waited for.
void run_threads(Control& control, int count, const std::function<void(int index)>& work);

}  // namespace parlour::search
