#include "clients/terminal/play/front.hpp"

#include "clients/terminal/kit/phrases.hpp"

namespace parlour::terminal {
namespace {
/// A search that is over sooner than this shows no progress at all.
constexpr Milliseconds progress_interval{100};
}  // namespace

bool Front::watch(const protocol::Info& progress) {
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
        show_progress(progress_text(progress));
        shown_at_ = now;
    }
    return !has_left_;
}

void Front::quit() {
    const bool asks = view().habits().asks_before_quitting && !sitting_.game().moves().empty() &&
                      !sitting_.game().outcome() && !sitting_.company().people().empty();
    has_left_ = !asks || confirm("Leave this game unfinished?");
}

void Front::linger(const std::function<void()>& redraw) {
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

std::string Front::progress_text(const protocol::Info& progress) const {
    const Company::Player& mover = sitting_.company()[sitting_.game().turn()];
    const std::string who = mover.is_bot ? mover.side : "The engine";
    if (!progress.nodes) {
        return who + " is thinking...";
    }
    return fmt::format("{} is thinking: depth {}, {} nodes", who, progress.depth.value_or(0),
                       with_commas(*progress.nodes));
}

}  // namespace parlour::terminal
