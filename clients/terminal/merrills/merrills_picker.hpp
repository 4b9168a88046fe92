#pragma once

#include <optional>
#include <vector>

#include "clients/terminal/view/game_view.hpp"
#include "games/merrills/game.hpp"

namespace parlour::terminal {

/// A cursor on the board. A move is built from its parts in turn: the man, the point, and the man taken.
/// Only the next part of some legal move can be chosen.
class MerrillsPicker final : public Picker {
public:
    explicit MerrillsPicker(const merrills::Game& game);

    Reaction press(const Key& key) override;
    Reaction click(Target target) override;
    void point_at(std::string_view move) override;
    Picture draw(const Scene& scene, const Picture& story, int rows) const override;
    std::vector<KeyHint> hints() const override;

private:
    using Point = merrills::Point;
    using Parts = std::vector<Point>;

    /// The points that can follow these, in reading order.
    Parts options_after(const Parts& parts) const;
    merrills::Move move_of(const Parts& parts) const;
    Reaction choose();
    Reaction step_back();
    Reaction jump(char letter, std::optional<char> file);
    TextLine task(const Scene& scene, bool closes_mill) const;

    /// The parts of each legal move.
    std::vector<Parts> moves_;
    bool is_placing_;
    Parts chosen_;
    Point cursor_;
    /// A file's letter that waits for its rank.
    std::optional<char> file_;
};

}  // namespace parlour::terminal
