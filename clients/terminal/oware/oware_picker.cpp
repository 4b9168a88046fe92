#include "clients/terminal/oware/oware_picker.hpp"

#include <algorithm>

#include "clients/core/words/phrases.hpp"
#include "clients/terminal/oware/oware_board.hpp"
#include "clients/terminal/oware/oware_scene.hpp"
#include "clients/terminal/view/list_picker.hpp"

namespace parlour::terminal {
namespace {

class OwarePicker final : public ListPicker {
public:
    explicit OwarePicker(const oware::Game& game) : ListPicker(game), game_(game) {}

    Reaction press(const Key& key) override {
        for (int house = 0; house < oware::house_count; ++house) {
            if (key.is(oware::house_name(house).front())) {
                return go_to(house);
            }
        }
        return ListPicker::press(key);
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const Picture live = live_board(scene, "As it stands: ");
        const oware::Position after = game_.now().after(*oware::parse_move(move(), game_.turn()));
        Picture preview = draw_oware_board(after, *game_.foresee(move()), scene);
        const std::string sower =
            game_.turn() == scene.seats.you() ? "you sow" : scene.seats.does(game_.turn(), "sow");
        preview.add_wrapped(TextLine("Preview. ", styles::accent)
                                .append(oware_status(fmt::format("If {} {}: ", sower, move()), after)),
                            scene.width());
        Picture choices = feeding_notice(scene);
        choices.append(
            draw_list(scene.look, std::max(rows - preview.height() - story.height() - choices.height(), 3)));
        const Picture& shown = shows_live() ? live : preview;
        const Picture words = story.last_rows(rows - shown.height() - choices.height());
        constexpr int room_for_both = 36;
        if (scene.look.window.height >= room_for_both && !shows_live() &&
            live.height() + words.height() + preview.height() + choices.height() <= rows) {
            return stack({words, live, preview, choices}, rows);
        }
        const Picture sketch = sketch_oware_board(game_.now(), scene);
        const int column = std::max(shown.lines()[1].width() - sketch.width(), choices.width() + 2);
        if (!shows_live() && column + sketch.width() <= scene.width() &&
            words.height() + shown.height() + sketch.height() <= rows) {
            choices.paste(column, 0, sketch);
        }
        return stack({words, shown, choices}, rows);
    }

private:
    Reaction click_piece(int house) override {
        Reaction reaction = go_to(house);
        if (reaction.note.empty()) {
            reaction.move = move();
        }
        return reaction;
    }

    Reaction go_to(int house) {
        const auto played = oware::Game(game_).play(oware::house_name(house));
        if (played) {
            point_at(oware::house_name(house));
            return {};
        }
        // Whoever forgets the shift key surely means their own house of that letter.
        const std::string own = oware::house_name((house + oware::houses_per_row) % oware::house_count);
        if (std::ranges::count(moves(), own) > 0) {
            point_at(own);
            return {.note = fmt::format("House {} is across the board. The cursor is on {}.",
                                        oware::house_name(house), own)};
        }
        return {.note = core::sentence(played.error().message)};
    }

    oware::Game game_;
};

}  // namespace

std::unique_ptr<Picker> oware_picker(const Referee& game) {
    return std::make_unique<OwarePicker>(as_oware(game));
}

}  // namespace parlour::terminal
