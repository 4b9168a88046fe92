#pragma once

#include <chrono>
#include <string>

#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/screens/game_ui.hpp"

namespace parlour::terminal {

/// How a game meets the player: in frames and keys, or in a transcript and typed lines.
class Frontend {
public:
    virtual ~Frontend() = default;
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    /// Takes one key or line from the person whose turn it is.
    virtual void attend() = 0;
    /// Shows a finished game, and takes one command, such as `undo`. False if the player is done with it.
    /// A pipe is waited for only if `is_expected`, since a program that has played a game expects it to end.
    virtual bool attend_ending(bool is_expected) = 0;
    /// Before a bot is asked for its move.
    virtual void show_waiting() = 0;
    /// Gives the move just played a picture or a pause of its own, if it calls for one.
    virtual void show_ply() = 0;
    /// Stops at the view's interlude, and says whether there was one.
    virtual bool show_interlude() = 0;
    /// Names the next seat, with nothing else on the screen, and waits.
    virtual void hand_over(const std::string& name) = 0;

    /// Keeps the screen alive while an engine is waited for. False if the player has left.
    bool watch();
    /// Leaves, if the player means it.
    void quit();
    bool has_left() const { return has_left_; }

protected:
    Frontend(GameUi& ui, Keyboard& keyboard, const ClientOptions& options)
        : ui_(ui), keyboard_(keyboard), options_(options) {}

    virtual Keyboard::Heard overhear(Milliseconds limit) = 0;
    virtual void show_progress(const std::string& text) = 0;
    virtual bool confirm(const std::string& question) = 0;

    GameUi& ui() const { return ui_; }
    core::GameSession& session() const { return ui_.session(); }
    const GameView& view() const { return ui_.view(); }
    Screen& screen() const { return ui_.screen(); }
    Keyboard& keyboard() const { return keyboard_; }
    const ClientOptions& options() const { return options_; }

    void leave() { has_left_ = true; }
    /// Whether every move gets a picture.
    bool follows_each_ply() const {
        return view().conventions().pictures_each_ply || ui_.seats().people().empty();
    }
    /// Whether the move just played gets a picture and a pause, as one of a round of bots' moves. The last of
    /// them needs none if the person who moves next has been watching.
    bool paces_this_ply() const;
    /// Leaves a picture up for the pace, or until a key is pressed.
    void linger(const std::function<void()>& redraw);
    std::string progress_text() const;

private:
    GameUi& ui_;
    Keyboard& keyboard_;
    const ClientOptions& options_;
    bool has_left_ = false;
    /// When progress was last shown, and when the engine was last waited for.
    std::chrono::steady_clock::time_point shown_at_;
    std::chrono::steady_clock::time_point watched_at_;
};

}  // namespace parlour::terminal
