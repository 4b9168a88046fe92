#include "clients/terminal/oware/oware_picker.hpp"

#include <algorithm>

#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/list_picker.hpp"
#include "clients/terminal/oware/oware_board.hpp"
#include "clients/terminal/oware/oware_scene.hpp"

namespace parlour::terminal {
namespace {

class OwarePicker final : public ListPicker {
public:
    OwarePicker(const View& view, const oware::Game& game) : ListPicker(view, game), game_(game) {}

    Reaction press(const Key& key) override {
        for (int house = 0; house < house_count; ++house) {
            if (key.is(house_name(house).front())) {
                return go_to(house);
            }
        }
        return ListPicker::press(key);
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const Picture live = live_board(scene, "As it stands: ");
        const oware::Position after = game_.now().after(*oware::parse_move(move(), game_.turn()));
        Picture preview = draw_oware_board(after, sow(game_, move()), scene);
        const std::string sower =
            game_.turn() == scene.company.you() ? "you sow" : scene.company.does(game_.turn(), "sow");
        preview.add_wrapped(Line("Preview. ", styles::accent)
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
        const auto played = oware::Game(game_).play(house_name(house));
        if (played) {
            point_at(house_name(house));
            return {};
        }
        // Whoever forgets the shift key surely means their own house of that letter.
        const std::string own = house_name((house + oware::houses_per_row) % house_count);
        if (std::ranges::count(moves(), own) > 0) {
            point_at(own);
            return {.note = fmt::format("House {} is across the board. The cursor is on {}.",
                                        house_name(house), own)};
        }
        return {.note = sentence(played.error().message)};
    }

    oware::Game game_;
};

}  // namespace

std::unique_ptr<Picker> oware_picker(const View& view, const Referee& game) {
    return std::make_unique<OwarePicker>(view, as_oware(game));
}

}  // namespace parlour::terminal
