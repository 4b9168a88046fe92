#include "clients/terminal/screens/game_ui.hpp"

#include <utility>

#include "clients/core/words/narration.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/screens/framing.hpp"

namespace parlour::terminal {
namespace {

TextLine notice_line(const core::Notice& notice, const Referee& game) {
    using Kind = core::Notice::Kind;
    if (notice.kind == Kind::hint) {
        const std::string effect = core::describe_move(game, notice.text);
        return TextLine("Hint: ", styles::accent)
            .add(notice.text, styles::strong)
            .add(effect.empty() ? "." : " (" + effect + ").")
            .add(notice.reason.empty() || effect.ends_with(notice.reason) ? ""
                                                                          : " It " + notice.reason + ".");
    }
    if (notice.kind == Kind::unsaved) {
        return {"The game is not being saved, so use `save FILE`: " + notice.text + ".", styles::warning};
    }
    if (notice.kind == Kind::warning) {
        return {notice.text, styles::warning};
    }
    return {notice.text, notice.kind == Kind::aside ? styles::faint : TextStyle{}};
}

}  // namespace

Scene GameUi::scene() {
    // A loaded game may have fewer seats.
    viewer_ = number_of(viewer_) <= game().seats() ? viewer_ : Seat::p1;
    const bool is_covered = session_.has_secrets() && !is_alone_;
    const std::pair key(session_.revision(), is_covered ? std::nullopt : std::optional(viewer_));
    if (std::exchange(state_key_, key) != key) {
        state_ = seat_state(session_.type(), session_.now(), seats(), key.second);
    }
    return {game(),  session_.now().recent,          state_,    seats(),
            viewer_, within_margins(screen_.look()), is_covered};
}

void GameUi::show_to(Seat seat) {
    viewer_ = seat;
    is_alone_ = true;
}

void GameUi::say(const Picture& picture) {
    hear_session();
    notes_.append(picture);
}

void GameUi::say(const TextLine& line) {
    hear_session();
    notes_.add_wrapped(line, width());
}

void GameUi::say(const Error& error) {
    say(TextLine(core::sentence(error.message), styles::warning));
}

void GameUi::report(const Result<void>& action, std::string_view done) {
    if (!action) {
        say(action.error());
    } else if (!done.empty()) {
        say(TextLine(done));
    }
}

void GameUi::hear_session() {
    for (const core::Notice& notice : session_.take_notices()) {
        notes_.add_wrapped(notice_line(notice, game()), width());
        if (notice.kind == core::Notice::Kind::hint) {
            requests_.suggestion = notice.text;
        }
    }
}

Picture GameUi::take_notes() {
    hear_session();
    return std::exchange(notes_, {});
}

int GameUi::width() const {
    return within_margins(screen_.look()).window.width;
}

}  // namespace parlour::terminal
