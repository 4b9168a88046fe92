#pragma once

#include <optional>
#include <vector>

#include "clients/terminal/view/game_view.hpp"
#include "games/merrills/game.hpp"

namespace parlour::terminal {

/// A cursor on the board. A move is built from its parts in turn: the man, unless it comes from the hand; the
/// point; and each man taken. Only the next part of some legal move can be chosen.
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
    /// Which of a move's parts is the point that its man lands on, given the first.
    std::size_t landing_of(Point first) const { return (now_.empty() & only(first)) != 0 ? 0 : 1; }
    merrills::VariantMove move_of(const Parts& parts) const;
    std::string_view name(Point point) const { return now_.board().name_of(point); }
    std::string list(const Parts& points) const;
    Reaction refuse(std::string_view what, const Parts& options) const;
    Reaction choose();
    Reaction step_back();
    Reaction jump(char letter, std::optional<char> file);
    /// What choosing the point under the cursor would do, as a question.
    TextLine question(const Parts& parts) const;
    TextLine task(const Scene& scene, const Parts& parts) const;

    merrills::VariantPosition now_;
    /// The parts of each legal move. One that takes two men is here for each order in which it may.
    std::vector<Parts> moves_;
    Parts chosen_;
    Point cursor_;
    /// A file's letter that waits for its rank.
    std::optional<char> file_;
};

}  // namespace parlour::terminal
