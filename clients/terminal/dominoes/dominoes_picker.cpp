#include "clients/terminal/dominoes/dominoes_picker.hpp"

#include <algorithm>
#include <tuple>

#include "clients/core/words/phrases.hpp"
#include "clients/terminal/dominoes/dominoes_scene.hpp"
#include "clients/terminal/view/list_picker.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"

namespace parlour::terminal {
namespace {

class DominoesPicker final : public ListPicker {
public:
    explicit DominoesPicker(const Referee& game) : ListPicker(game), view_(movers_view(game)) {}

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const auto list = [&](int list_rows) { return draw_list(scene.look, list_rows); };
        return draw_dominoes(seat_scene(scene), story, rows,
                             Choosing{*dominoes::parse_play(move()), !shows_live(), list});
    }

private:
    Reaction click_piece(int piece) override {
        const auto plays = plays_of(view_, static_cast<dominoes::Tile>(piece));
        if (!plays) {
            return {.note = core::sentence(plays.error().message)};
        }
        point_at(to_text(plays->front()));
        return plays->size() == 1 ? Reaction{.move = move()}
                                  : Reaction{.note = name_arms(*plays) + " Choose in the list."};
    }

    dominoes::View view_;
};

}  // namespace

std::unique_ptr<Picker> dominoes_picker(const Referee& game) {
    return std::make_unique<DominoesPicker>(game);
}

Result<std::vector<dominoes::Play>> plays_of(const dominoes::View& view, dominoes::Tile tile) {
    if (!contains(view.hand(), tile)) {
        return fail(errors::tile_not_held, "you do not hold {}", to_text(tile));
    }
    std::vector<dominoes::Play> plays = view.table().plays(only(tile));
    if (plays.empty() && view.table().is_empty()) {
        return view.check({tile, dominoes::Arm::left}).error();
    }
    if (plays.empty()) {
        return fail(errors::end_mismatch, "{} fits no open end", to_text(tile));
    }
    const auto end_of = [&table = view.table()](dominoes::Play play) {
        return std::tuple(table.face(play.arm), table.worth(play.arm), table.ends_in_spinner(play.arm));
    };
    if (std::ranges::count(plays, end_of(plays.front()), end_of) == std::ssize(plays)) {
        plays.resize(1);
    }
    return plays;
}

std::string name_arms(const std::vector<dominoes::Play>& plays) {
    std::vector<std::string> arms;
    arms.reserve(plays.size());
    for (const dominoes::Play play : plays) {
        arms.emplace_back(1, letter_of(play.arm));
    }
    return fmt::format("{} can go on {}.", to_text(plays.front().tile), core::series(arms, "or"));
}

}  // namespace parlour::terminal
