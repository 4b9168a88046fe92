#pragma once

#include <string>
#include <vector>

#include "clients/terminal/kit/choice_list.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// The keys of a picker whose moves are a flat list.
class ListPicker : public Picker {
public:
    /// Click targets from here on are things on the board; those below are rows of the list.
    static constexpr Target first_piece = 100;

    Reaction press(const Key& key) override;
    Reaction click(Target target) final;
    void point_at(std::string_view move) final;
    void show_live() final { shows_live_ = true; }
    std::vector<KeyHint> hints() const final;

protected:
    explicit ListPicker(const Referee& game);

    virtual Reaction click_piece(int piece) = 0;

    const std::vector<std::string>& moves() const { return moves_; }
    const std::string& move() const { return moves_[list_.at()]; }
    /// Whether the player has asked to see the game as it stands, rather than after the move.
    bool shows_live() const { return shows_live_; }
    Picture draw_list(const Look& look, int rows) const { return list_.draw(entries_, look, rows); }

private:
    std::vector<std::string> moves_;
    std::vector<TextLine> entries_;
    ChoiceList list_;
    bool shows_live_ = false;
};

/// What the keys of a list do, for help.
std::vector<KeyHint> list_keys();

}  // namespace parlour::terminal
