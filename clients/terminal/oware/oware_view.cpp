#include "clients/terminal/oware/oware_view.hpp"

#include "base/text.hpp"
#include "clients/terminal/oware/oware_editor.hpp"
#include "clients/terminal/oware/oware_picker.hpp"
#include "clients/terminal/oware/oware_scene.hpp"
#include "clients/terminal/view/list_picker.hpp"

namespace parlour::terminal {
namespace {

Result<void> set_oware_seat(ClientOptions& options, std::string_view value) {
    const std::string seat = to_lower(value);
    const bool is_south = seat == "p1" || seat == "1" || seat == "south";
    if (!is_south && seat != "p2" && seat != "2" && seat != "north") {
        return fail(errors::bad_value, "a seat is p1 or p2, not {}", quote(value));
    }
    options.seating.people.push_back(is_south ? Seat::p1 : Seat::p2);
    return {};
}

class OwareView final : public GameView {
public:
    const core::GameTraits& traits() const override { return core::oware_traits(); }

    Conventions conventions() const override {
        return {.example = "a house's letter, A to F for South and a to f for North",
                .pictures_each_ply = true,
                .no_color_outranks_option = true};
    }

    std::vector<ClientFlag> flags() const override {
        return {
            {"seat", "p1|p2", "the seat you play: p1 is South, and starts (p1)", set_oware_seat, {}, true},
            position_flag()};
    }

    std::vector<MenuRow> menu() const override {
        return {{"Seat", {{"South, who starts"}, {"North", "--seat=p2"}}}};
    }

    std::string_view marks() const override {
        return "- emptied, + sown, * the last seed, x captured, ! a capture forfeited.";
    }

    std::vector<KeyHint> keys() const override {
        std::vector<KeyHint> hints = list_keys();
        hints.insert(hints.begin() + 1, {"a house's letter", "go to that house"});
        return hints;
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const Seat turn = scene.game.turn();
        Picture board = live_board(
            scene, turn == scene.seats.you() ? "Your turn. " : scene.seats.name(turn) + " to sow. ");
        board.append(feeding_notice(scene));
        return stack({story.last_rows(rows - board.height()), board}, rows);
    }

    std::unique_ptr<Editor> editor(const Referee& game) const override {
        return oware_editor(as_oware(game));
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override { return oware_picker(game); }
};

}  // namespace

const GameView& oware_view() {
    static const OwareView view;
    return view;
}

}  // namespace parlour::terminal
