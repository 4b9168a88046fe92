#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "clients/core/saves/seating.hpp"
#include "clients/terminal/screens/context.hpp"
#include "clients/terminal/view/game_view.hpp"

namespace parlour::terminal {

/// Something that a page offers: a key to press, or a word to type.
struct PageAction {
    std::string word;
    /// As the legend shows it: a letter, or the name of a key, such as `enter` or `left`.
    std::string key;
    /// Empty to leave it out of the legend.
    std::string meaning;
};

/// A position, with words about it.
struct Page {
    std::string heading;
    core::Moment now;
    Seat viewer = Seat::p1;
    /// In place of the story of the last moves.
    std::vector<TextLine> words;
    /// Under the board.
    Picture foot;
    std::vector<PageAction> actions;
    bool takes_move = false;
};

/// What the coach's screens share: they show a page, and are given back a move or an action. It uses the
/// keys where it can, and otherwise typed lines.
class BoardPages {
public:
    struct Choice {
        /// An action's word, or `quit`. Empty for a move, or if the time ran out.
        std::string action;
        /// Legal, and as the game writes it.
        std::string move;
    };

    BoardPages(const Context& context, const GameView& view, core::Seats seats)
        : context_(context), view_(view), seats_(std::move(seats)) {}

    const core::Seats& seats() const { return seats_; }
    void set_seats(core::Seats seats) { seats_ = std::move(seats); }
    Look look() const;

    /// `limit` counts only with the keys.
    Choice ask(const Page& page, std::optional<Milliseconds> limit = {});
    /// Puts the cursor on a legal move of the page that was last shown.
    void point_at(std::string_view move) { pointed_ = move; }
    /// Said once, under the next page.
    void say(const TextLine& note) { note_ = note; }
    /// Asks for some text under the page. Empty if it is given up.
    std::string ask_text(const Page& page, const std::string& prompt);
    /// Lets the player change the page's position. None if they give that up.
    std::optional<Setup> edit(const Page& page);

private:
    Scene scene_of(const Page& page, const core::SeatState& state) const;
    Picture body(const Page& page, const Scene& scene, int rows) const;
    void show(const Page& page, const Picture& last_words, const std::vector<KeyHint>& keys);
    std::vector<KeyHint> hints_for(const Page& page) const;
    Choice react(const Page& page, const Key& key);
    Choice ask_by_line(const Page& page);

    const Context& context_;
    const GameView& view_;
    core::Seats seats_;
    std::unique_ptr<Picker> picker_;
    /// The game that the picker was made for.
    std::shared_ptr<const Referee> picked_game_;
    std::string pointed_;
    TextLine note_;
};

}  // namespace parlour::terminal
