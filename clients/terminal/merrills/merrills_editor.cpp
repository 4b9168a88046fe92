#include "clients/terminal/merrills/merrills_editor.hpp"

#include <algorithm>

#include "clients/terminal/merrills/merrills_board.hpp"
#include "clients/terminal/merrills/merrills_cursor.hpp"

namespace parlour::terminal {
namespace {

class MerrillsEditor final : public Editor {
public:
    explicit MerrillsEditor(const merrills::Game& game)
        : board_{game.settings(), {game.now().force(Seat::p1), game.now().force(Seat::p2)}},
          turn_(game.turn()),
          points_(game.board().reading_order().begin(), game.board().reading_order().end()),
          cursor_(points_.front()) {}

    void press(const Key& key) override {
        if (const auto direction = direction_of(key)) {
            cursor_ = nearest_point(board_.settings.board(), cursor_, *direction, points_);
        } else if (key.is(' ')) {
            put(!owner()              ? std::optional(Seat::p1)
                : owner() == Seat::p1 ? std::optional(Seat::p2)
                                      : std::nullopt);
        } else if (key.is('w') || key.is('b')) {
            put(key.is('w') ? Seat::p1 : Seat::p2);
        } else if (key.is('x') || key.kind == Key::Kind::backspace) {
            put(std::nullopt);
        } else if (key.is('t')) {
            turn_ = opponent_of(turn_);
        } else if (key.is('c')) {
            board_.sides.fill({0, board_.settings.men});
        } else if (key.is('0')) {
            board_.sides[0].in_hand = board_.sides[1].in_hand = 0;
        } else if (key.is('+') || key.is('-') || key.is('>') || key.is('<')) {
            change_hand(key.is('+') || key.is('-') ? Seat::p1 : Seat::p2,
                        key.is('+') || key.is('>') ? 1 : -1);
        }
    }

    void click(Target target) override {
        cursor_ = static_cast<merrills::Point>(target);
        press({Key::Kind::letter, ' '});
    }

    Picture draw(const Scene& scene, int rows) const override {
        MerrillsBoard shown = board_;
        shown.mark(cursor_, PointMark::cursor);
        return stack({draw_merrills_board(shown, scene, rows - 1),
                      {TextLine(fmt::format("{} is to move.", merrills::side_name(turn_)), styles::strong)}},
                     0);
    }

    std::vector<KeyHint> hints() const override {
        return {{"arrows", "move"}, {"w, b, x", "white, black, none"}, {"t", "whose turn"},
                {"c", "clear"},     {"+ -", "White's hand"},           {"> <", "Black's"},
                {"0", "empty both"}};
    }

    std::string position() const override {
        std::string men;
        for (const merrills::Point point : points_) {
            men += !owner(point) ? '.' : owner(point) == Seat::p1 ? 'W' : 'B';
        }
        const int placed = 2 * board_.settings.men - board_.sides[0].in_hand - board_.sides[1].in_hand;
        return fmt::format("{} {} {} {} 0 {}", men, turn_ == Seat::p1 ? 'w' : 'b', board_.sides[0].in_hand,
                           board_.sides[1].in_hand, placed + (placed + index_of(turn_)) % 2);
    }

private:
    std::optional<Seat> owner(std::optional<merrills::Point> point = {}) const {
        for (const Seat side : {Seat::p1, Seat::p2}) {
            if ((board_.sides[index_of(side)].men & only(point.value_or(cursor_))) != 0) {
                return side;
            }
        }
        return std::nullopt;
    }

    /// While men are being placed, one comes from its side's hand, and goes back there.
    void put(std::optional<Seat> side) {
        if (const std::optional<Seat> before = owner()) {
            board_.sides[index_of(*before)].men ^= only(cursor_);
            change_hand(*before, board_.sides[0].in_hand + board_.sides[1].in_hand > 0 ? 1 : 0);
        }
        if (side && std::popcount(board_.sides[index_of(*side)].men) < board_.settings.men) {
            board_.sides[index_of(*side)].men |= only(cursor_);
            change_hand(*side, -1);
        }
    }

    void change_hand(Seat side, int men) {
        merrills::Force& force = board_.sides[index_of(side)];
        force.in_hand = std::clamp(force.in_hand + men, 0, board_.settings.men - std::popcount(force.men));
    }

    MerrillsBoard board_;
    Seat turn_;
    std::vector<merrills::Point> points_;
    merrills::Point cursor_;
};

}  // namespace

std::unique_ptr<Editor> merrills_editor(const merrills::Game& game) {
    return std::make_unique<MerrillsEditor>(game);
}

}  // namespace parlour::terminal
