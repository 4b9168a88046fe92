#include "clients/terminal/screens/frontend.hpp"

#include "clients/core/words/phrases.hpp"

namespace parlour::terminal {
namespace {
/// A search that is over sooner than this shows no progress at all.
constexpr Milliseconds progress_interval{100};
}  // namespace

bool Frontend::watch() {
    const Keyboard::Heard heard = overhear(Milliseconds(0));
    if (heard == Keyboard::Heard::quit) {
        quit();
    }
    const auto now = std::chrono::steady_clock::now();
    if (now - watched_at_ > progress_interval / 2) {
        shown_at_ = now;
    }
    watched_at_ = now;
    if (!has_left_ && (now - shown_at_ >= progress_interval || heard == Keyboard::Heard::redraw)) {
        show_progress(progress_text());
        shown_at_ = now;
    }
    return !has_left_;
}

void Frontend::quit() {
    const bool asks = view().conventions().asks_before_quitting && !ui_.game().moves().empty() &&
                      !ui_.game().outcome() && !ui_.seats().people().empty();
    has_left_ = !asks || confirm("Leave this game unfinished?");
}

bool Frontend::paces_this_ply() const {
    const core::Seats& seats = ui_.seats();
    const bool bot_has_moved = seats[session().now().recent.back().seat()].is_bot;
    return view().conventions().paces_bots && screen().abilities().output_is_terminal &&
           (seats[ui_.game().turn()].is_bot || (bot_has_moved && session().has_secrets()));
}

void Frontend::linger(const std::function<void()>& redraw) {
    constexpr Milliseconds usual_pace{500};
    const auto deadline = protocol::after(options_.pace.value_or(usual_pace));
    while (!protocol::has_passed(deadline)) {
        const auto heard = overhear(
            std::chrono::ceil<Milliseconds>(std::max(deadline - std::chrono::steady_clock::now(), {})));
        if (heard == Keyboard::Heard::quit) {
            quit();
        }
        if (heard != Keyboard::Heard::redraw) {
            return;
        }
        redraw();
    }
}

std::string Frontend::progress_text() const {
    const core::Answer& progress = session().engines().progress();
    const core::Occupant& mover = ui_.seats()[ui_.game().turn()];
    const std::string who = mover.is_bot ? mover.side : "The engine";
    if (!progress.nodes) {
        return who + " is thinking...";
    }
    return fmt::format("{} is thinking: depth {}, {} nodes", who, progress.depth.value_or(0),
                       core::with_commas(*progress.nodes));
}

}  // namespace parlour::terminal
