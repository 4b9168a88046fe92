#pragma once

#include <chrono>
#include <string>

#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/play/sitting.hpp"

namespace parlour::terminal {

/// How a sitting meets the player: in frames and keys, or in a transcript and typed lines.
class Front {
public:
    virtual ~Front() = default;
    Front(const Front&) = delete;
    Front& operator=(const Front&) = delete;

    /// Takes one key or line from the person whose turn it is.
    virtual void attend() = 0;
    /// Before a bot is asked for its move.
    virtual void show_waiting() = 0;
    /// Gives the move just played a picture or a pause of its own, if it calls for one.
    virtual void show_ply() = 0;
    /// Stops at the view's interlude, and says whether there was one.
    virtual bool show_interlude() = 0;
    /// Names the next seat, with nothing else on the screen, and waits.
    virtual void hand_over(const std::string& side) = 0;

    /// Keeps the screen alive while an engine is waited for. False if the player has left.
    bool watch(const protocol::Info& progress);
    /// Leaves, if the player means it.
    void quit();
    bool has_left() const { return has_left_; }

protected:
    Front(Sitting& sitting, Keyboard& keyboard, const Options& options)
        : sitting_(sitting), keyboard_(keyboard), options_(options) {}

    virtual Keyboard::Heard overhear(Milliseconds limit) = 0;
    virtual void show_progress(const std::string& text) = 0;
    virtual bool confirm(const std::string& question) = 0;

    Sitting& sitting() const { return sitting_; }
    const View& view() const { return sitting_.view(); }
    Screen& screen() const { return sitting_.screen(); }
    Keyboard& keyboard() const { return keyboard_; }
    const Options& options() const { return options_; }

    void leave() { has_left_ = true; }
    /// Whether every move gets a picture.
    bool follows_each_ply() const {
        return view().habits().pictures_each_ply || sitting_.company().people().empty();
    }
    /// Leaves a picture up for the pace, or until a key is pressed.
    void linger(const std::function<void()>& redraw);
    std::string progress_text(const protocol::Info& progress) const;

private:
    Sitting& sitting_;
    Keyboard& keyboard_;
    const Options& options_;
    bool has_left_ = false;
    /// When progress was last shown, and when the engine was last waited for.
    std::chrono::steady_clock::time_point shown_at_;
    std::chrono::steady_clock::time_point watched_at_;
};

}  // namespace parlour::terminal
