#include "clients/terminal/dominoes/dominoes_scene.hpp"

#include <algorithm>

#include "clients/terminal/dominoes/seen_hand.hpp"

namespace parlour::terminal {

const dominoes::Game& as_dominoes(const Referee& game) {
    return dynamic_cast<const dominoes::Game&>(game);
}

std::size_t hand_in_play(const Referee& game) {
    return as_dominoes(game).hands().size() - 1;
}

dominoes::View movers_view(const Referee& game) {
    const auto* const seen = dynamic_cast<const SeenHand*>(&game);
    return seen != nullptr ? seen->seat_view() : as_dominoes(game).seat_view(game.turn());
}

SeatScene seat_scene(const Scene& scene, std::size_t hand) {
    const auto plays = std::ranges::count(scene.recent, hand,
                                          [](const core::Ply& ply) { return hand_in_play(*ply.before); });
    return {as_dominoes(scene.game).hands()[hand].view(scene.viewer), static_cast<std::size_t>(plays),
            scene.seats, scene.look, scene.is_covered};
}

SeatScene seat_scene(const Scene& scene) {
    if (const auto* const seen = dynamic_cast<const SeenHand*>(&scene.game)) {
        return {seen->seat_view(), static_cast<std::size_t>(scene.game.seats() - 1), scene.seats, scene.look};
    }
    return seat_scene(scene, hand_in_play(scene.game));
}

}  // namespace parlour::terminal
