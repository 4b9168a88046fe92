#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "clients/core/game_session.hpp"
#include "clients/terminal/kit/screen.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// What the terminal adds to a game in play: whose eyes are on it, what is yet to be said, and what commands
/// have asked of the frontend. Both frontends share it.
class GameUi {
public:
    struct Requests {
        bool is_picking = false;
        bool wants_board = false;
        bool wants_to_quit = false;
        bool wants_review = false;
        /// A hint, for the cursor to go to.
        std::optional<std::string> suggestion;
        /// A typed move that waits for the answer to a question.
        std::optional<TypedMove> half_move;
    };

    GameUi(core::GameSession& session, const GameView& view, Screen& screen, Seat viewer)
        : session_(session), view_(view), screen_(screen), viewer_(viewer) {}

    core::GameSession& session() const { return session_; }
    const Referee& game() const { return session_.game(); }
    const core::Seats& seats() const { return session_.seats(); }
    const GameView& view() const { return view_; }
    Screen& screen() const { return screen_; }
    Requests& requests() { return requests_; }
    /// It is good until the game or the viewer changes.
    Scene scene();

    /// That seat has the screen to itself, until `cover` is called.
    void show_to(Seat seat);
    void cover() { is_alone_ = false; }
    /// Whether the screen must change hands before that seat's tiles are shown.
    bool needs_hand_over(Seat seat) const {
        return session_.has_secrets() && (!is_alone_ || viewer_ != seat);
    }

    void say(const Picture& picture);
    void say(const TextLine& line);
    void say(const Error& error);
    /// Says why an action was refused, or else `done`.
    void report(const Result<void>& action, std::string_view done = {});
    /// Turns the session's notices into notes.
    void hear_session();
    /// What has been said since the last call.
    Picture take_notes();

private:
    int width() const;

    core::GameSession& session_;
    const GameView& view_;
    Screen& screen_;
    Seat viewer_;
    bool is_alone_ = false;
    Requests requests_;
    Picture notes_;
    core::SeatState state_;
    /// The revision and the viewer that `state_` is for.
    std::optional<std::pair<std::uint64_t, std::optional<Seat>>> state_key_;
};

}  // namespace parlour::terminal
