#include "clients/terminal/oware/oware_scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/oware/oware_board.hpp"

namespace parlour::terminal {

const oware::Game& as_oware(const Referee& game) {
    return dynamic_cast<const oware::Game&>(game);
}

TextLine oware_status(const std::string& heading, const oware::Position& position) {
    const int in_play = seeds_in_row(position, Seat::p1) + seeds_in_row(position, Seat::p2);
    return TextLine(heading, styles::strong)
        .add(fmt::format("{} in play; 25 in a store wins.", count_of(in_play, "seed")));
}

Picture live_board(const Scene& scene, const std::string& heading) {
    Picture picture =
        draw_oware_board(as_oware(scene.game).now(), scene.game.last_effects(scene.viewer), scene);
    if (!scene.game.outcome()) {
        picture.add_wrapped(oware_status(heading, as_oware(scene.game).now()), scene.width());
    }
    return picture;
}

Picture feeding_notice(const Scene& scene) {
    const oware::Game& game = as_oware(scene.game);
    const auto houses = game.now().row(game.turn()).houses;
    Picture notice;
    if (game.outcome() ||
        std::ssize(game.choices()) == std::ranges::count_if(houses, [](int seeds) { return seeds > 0; })) {
        return notice;
    }
    const Seat other = opponent_of(game.turn());
    const std::string row = scene.seats.possessive(other) + " row";
    const std::string allowed = core::series(game.legal_moves(), "or");
    notice.add_wrapped(
        {core::sentence(
             seeds_in_row(game.now(), other) == 0
                 ? fmt::format("{} is empty and must be fed, so only {} may be sown", row, allowed)
                 : fmt::format("{} must be left some seeds, so only {} may be sown", row, allowed)),
         styles::accent},
        scene.width());
    return notice;
}

}  // namespace parlour::terminal
