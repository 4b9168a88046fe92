#include "clients/terminal/oware/oware_editor.hpp"

#include <algorithm>

#include "clients/terminal/oware/oware_board.hpp"
#include "clients/terminal/view/list_picker.hpp"

namespace parlour::terminal {
namespace {

/// Seeds go between the houses and the stores, so there are always all of them.
class OwareEditor final : public Editor {
public:
    explicit OwareEditor(const oware::Game& game)
        : rows_{game.now().row(Seat::p1), game.now().row(Seat::p2)}, turn_(game.turn()) {}

    void press(const Key& key) override {
        using Kind = Key::Kind;
        if (key.kind == Kind::left || key.kind == Kind::right) {
            // North's row is drawn from right to left.
            const int step = (key.kind == Kind::right) == (side() == 0) ? 1 : -1;
            cursor_ = side() * oware::houses_per_row +
                      std::clamp(cursor_ % oware::houses_per_row + step, 0, oware::houses_per_row - 1);
        } else if (key.kind == Kind::up || key.kind == Kind::down) {
            cursor_ = oware::house_count - 1 - cursor_;
        } else if (key.is('+') || key.is('-') || key.is(' ')) {
            fill(seeds() + (key.is('-') ? -1 : 1));
        } else if (const auto digit = key.digit()) {
            fill(*digit);
        } else if (key.is('>') || key.is('<')) {
            int& from = rows_[key.is('>') ? 1 : 0].store;
            const int moved = std::min(from, 1);
            from -= moved;
            rows_[key.is('>') ? 0 : 1].store += moved;
        } else if (key.is('t')) {
            turn_ = opponent_of(turn_);
        }
    }

    void click(Target target) override {
        cursor_ = std::clamp(target - ListPicker::first_piece, 0, oware::house_count - 1);
    }

    Picture draw(const Scene& scene, int /*rows*/) const override {
        const std::string house = oware::house_name(cursor_);
        Scene from_south = scene;
        from_south.viewer = Seat::p1;
        Picture board =
            draw_oware_board(now(), {effects::SeedsSown{.from = house, .houses = {house}}}, from_south);
        board.add({fmt::format("{} is to move. The cursor (*) is on {}.", oware::side_name(turn_), house),
                   styles::strong});
        board.add({"A house takes its seeds from the stores, and gives them back there.", styles::faint});
        return board;
    }

    std::vector<KeyHint> hints() const override {
        return {
            {"arrows", "move"}, {"0-9, + -", "seeds"}, {"> <", "from store to store"}, {"t", "whose turn"}};
    }

    std::string position() const override { return to_text(now()); }

private:
    oware::Position now() const { return oware::Position({}, rows_[0], rows_[1], turn_); }
    int side() const { return cursor_ / oware::houses_per_row; }
    int& seeds() { return rows_[side()].houses[cursor_ % oware::houses_per_row]; }

    void fill(int wanted) {
        for (int* const store : {&rows_[side()].store, &rows_[1 - side()].store}) {
            const int moved = std::min(std::max(wanted, 0) - seeds(), *store);
            seeds() += moved;
            *store -= moved;
        }
    }

    std::array<oware::Row, 2> rows_;
    Seat turn_;
    int cursor_ = 0;
};

}  // namespace

std::unique_ptr<Editor> oware_editor(const oware::Game& game) {
    return std::make_unique<OwareEditor>(game);
}

}  // namespace parlour::terminal
