#include "clients/terminal/merrills/merrills_view.hpp"

#include "base/text.hpp"
#include "clients/terminal/merrills/merrills_board.hpp"
#include "clients/terminal/merrills/merrills_editor.hpp"
#include "clients/terminal/merrills/merrills_picker.hpp"

namespace parlour::terminal {
namespace {

const merrills::Game& as_merrills(const Referee& game) {
    return dynamic_cast<const merrills::Game&>(game);
}

Result<void> set_side(ClientOptions& options, std::string_view value) {
    const std::string side = to_lower(value);
    if (side != "white" && side != "black" && side != "random") {
        return fail(errors::bad_value, "a side is white, black or random, not {}", quote(value));
    }
    options.seating.people = {side == "black" ? Seat::p2 : Seat::p1};
    options.seating.draws_lots = side == "random";
    return {};
}

class MerrillsView final : public GameView {
public:
    const core::GameTraits& traits() const override { return core::merrills_traits(); }

    Conventions conventions() const override {
        return {.example = "d2 to place a man, d2-d3 to move one, or d2-d3xa1 to take a1 as well",
                .asks_before_quitting = true};
    }

    std::vector<ClientFlag> flags() const override {
        return {{"side", "SIDE", "the side you play: white, black or random (white)", set_side},
                position_flag()};
    }

    std::vector<MenuRow> menu() const override {
        return {{"Side", {{"White, who starts"}, {"Black", "--side=black"}, {"by lot", "--side=random"}}}};
    }

    std::string_view marks() const override {
        return "( ) the last move, (x) a man it took, [ ] the cursor, < > your choices so far, { } a man "
               "open to "
               "capture.";
    }

    std::vector<KeyHint> keys() const override {
        return {{"arrows", "go to the next legal point in that direction"},
                {"tab, j / shift-tab, k", "go round those points"},
                {"d then 2", "go straight to d2"},
                {"enter, space, click", "choose"},
                {"esc, backspace", "go back a step"}};
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const merrills::Game& game = as_merrills(scene.game);
        std::string_view task =
            game.now().mover_flies() ? "fly a man to any empty point" : "move a man along a line";
        if (game.now().mover().in_hand > 0) {
            const bool may_step = game.now().mover_may_step() && game.now().steps().destinations() != 0;
            task = may_step ? "place a man, or move one along a line" : "place a man";
        }
        const std::string who =
            game.turn() == scene.seats.you() ? "Your turn" : scene.seats.name(game.turn()) + " to play";
        return draw_merrills(MerrillsBoard::of(game), scene, story,
                             TextLine(who + ": ", styles::strong).add(task).add("."), rows);
    }

    std::unique_ptr<Editor> editor(const Referee& game) const override {
        return merrills_editor(as_merrills(game));
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override {
        return std::make_unique<MerrillsPicker>(as_merrills(game));
    }
};

}  // namespace

const GameView& merrills_view() {
    static const MerrillsView view;
    return view;
}

}  // namespace parlour::terminal
