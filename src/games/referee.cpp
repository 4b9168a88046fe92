#include "games/referee.hpp"

#include "base/text.hpp"

namespace parlour {

Result<void> Referee::offer_draw(Seat /*seat*/) {
    return fail(errors::no_draws, "this game cannot be drawn by agreement");
}

Result<void> Referee::accept_draw(Seat seat) {
    return Referee::offer_draw(seat);
}

Result<void> Referee::decline_draw(Seat seat) {
    return Referee::offer_draw(seat);
}

Result<void> Referee::play_all(std::span<const std::string> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (const auto played = play(moves[index]); !played) {
            return played.error().within(fmt::format("move {}, {}", index + 1, quote(moves[index])));
        }
    }
    return {};
}

}  // namespace parlour
