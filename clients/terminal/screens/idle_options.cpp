#include "clients/terminal/screens/idle_options.hpp"

#include <algorithm>

#include "clients/terminal/screens/exit_status.hpp"

namespace parlour::terminal {

void warn_of_idle_options(const Context& context, const core::GameSession& session) {
    const ClientOptions& options = context.options;
    if (!session.seats().bots().empty()) {
        warn_of_idle_options(context, session.engines(), session.seats().has_bot_at_max());
    } else if (!options.seating.levels.empty() ||
               (options.engine.move_time && !session.engines().lacks_levels())) {
        warn(context.console,
             "warning: --level, --elo and --movetime are for bots, and none is playing; hints come from full "
             "strength");
    }
}

void warn_of_idle_options(const Context& context, const core::EngineSeats& engines, bool uses_max) {
    if (engines.lacks_levels()) {
        if (std::ranges::any_of(context.options.seating.levels,
                                [](core::Level level) { return !level.is_max() && !level.elo; })) {
            warn(context.console, "warning: this engine has no levels, so only --movetime sets its strength");
        }
    } else if (context.options.engine.move_time && !uses_max) {
        warn(context.console, "warning: --movetime counts only at level max; type `level max` to use it");
    }
}

}  // namespace parlour::terminal
