#include "search/threads.hpp"

#include <system_error>
#include <thread>
#include <vector>

namespace parlour::search {

void run_threads(Control& control, int count, const std::function<void(int index)>& work) {
    std::vector<std::jthread> helpers;
    for (int index = 1; index < count && !control.is_halted(); ++index) {
        try {
            helpers.emplace_back(work, index);
        } catch (const std::system_error&) {
            break;
        }
    }
    work(0);
    control.halt();
}

}  // namespace parlour::search
