#include "clients/terminal/play/idle_options.hpp"

#include <algorithm>

#include "clients/terminal/exit_status.hpp"

namespace parlour::terminal {

void warn_of_idle_options(const Desk& desk, const Engines& engines, bool uses_max) {
    if (engines.lacks_levels()) {
        if (!std::ranges::all_of(desk.options.levels, &Level::is_max)) {
            warn(desk.console, "warning: this engine has no levels, so only --movetime sets its strength");
        }
    } else if (desk.options.engine.move_time && !uses_max) {
        warn(desk.console, "warning: --movetime counts only at level max; type `level max` to use it");
    }
}

}  // namespace parlour::terminal
