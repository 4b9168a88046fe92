#include "clients/terminal/dominoes/seen_hand.hpp"

#include "games/dominoes/effects.hpp"
#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"

namespace parlour::terminal {

std::vector<std::string> SeenHand::legal_moves() const {
    return dominoes::to_texts(view_.plays());
}

Result<void> SeenHand::play(std::string_view move) {
    const auto play = dominoes::parse_play(move);
    auto legal = play ? view_.check(*play) : play.error();
    if (legal) {
        view_ = view_.after(*play);
        moves_.push_back(to_text(*play));
    }
    return legal;
}

Result<void> SeenHand::resign(Seat /*seat*/) {
    return fail(errors::bad_argument, "only the table's referee can take a resignation");
}

std::string SeenHand::view(Seat /*seat*/) const {
    return to_text(view_);
}

std::vector<std::string> SeenHand::diagram() const {
    return draw_diagram(view_);
}

Result<Effects> SeenHand::foresee(std::string_view move) const {
    SeenHand next = *this;
    const auto played = next.play(move);
    return played ? Result(effects_of(next.view_, view_.events().size())) : played.error();
}

}  // namespace parlour::terminal
