#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/kit/keys.hpp"
#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/options.hpp"
#include "clients/terminal/scene.hpp"

namespace parlour::terminal {

class Sitting;

/// What came of a key or a click.
struct Reaction {
    bool is_handled = true;
    /// A legal move, once one is chosen.
    std::optional<std::string> move;
    std::string note;

    static Reaction ignored() { return {.is_handled = false}; }
};

/// Chooses one move with the keys. It lives for one turn.
class Picker {
public:
    virtual ~Picker() = default;

    virtual Reaction press(const Key& key) = 0;
    virtual Reaction click(Target target) = 0;
    /// Puts the cursor on a legal move.
    virtual void point_at(std::string_view move) = 0;
    /// As `View::draw`, with the position that the move under the cursor would make.
    virtual Picture draw(const Scene& scene, const Picture& story, int rows) const = 0;
    /// Its own keys, for the legend.
    virtual std::vector<KeyHint> hints() const = 0;
};

/// A word that can be typed.
struct Command {
    std::string_view name;
    /// Empty for none; in brackets if it may be left out.
    std::string_view argument;
    std::string_view help;
    void (*run)(Sitting& sitting, std::string_view argument);
};

/// A typed move: whole, or with a question that must be answered first.
struct Reading {
    std::string move;
    std::string question;
};

/// The facts in which the games' manners differ.
struct Habits {
    /// The registry's name for the game.
    std::string_view game;
    std::string_view title;
    std::string_view blurb;
    /// How to type a move.
    std::string_view example;
    /// What 100 of an engine's score is worth.
    std::string_view unit;
    /// The loss of score that a review calls a blunder.
    int blunder = 100;
    bool pictures_each_ply = false;
    bool hides_hands = false;
    bool asks_before_quitting = false;
    bool stopping_is_losing = false;
    bool no_color_outranks_option = false;
};

/// One game as the terminal shows it. A view has no state, and is given only games of its own kind.
class View {
public:
    virtual ~View() = default;

    virtual Habits habits() const = 0;
    virtual std::vector<Option> options() const = 0;
    virtual std::vector<MenuRow> menu() const = 0;
    virtual std::vector<Command> commands() const { return {}; }
    /// Paragraphs on how the game is played, and on what the marks mean.
    virtual std::vector<std::string> rules(const Referee& game) const = 0;
    virtual std::vector<KeyHint> keys() const = 0;
    virtual std::string side_name(Seat seat) const = 0;
    /// The rule settings worth a place in the title.
    virtual std::string subtitle(const Referee& game) const = 0;

    /// The game as it stands, with `story`, the last moves in words, in its place. It keeps to `rows` if it
    /// can.
    virtual Picture draw(const Scene& scene, const Picture& story, int rows) const = 0;
    /// A picture to stop at before play goes on, if the last move calls for one.
    virtual std::optional<Picture> interlude(const Scene& /*scene*/, const Picture& /*story*/,
                                             int /*rows*/) const {
        return std::nullopt;
    }
    virtual std::unique_ptr<Picker> picker(const Referee& game) const = 0;

    /// A move in the past tense, as the viewer saw it.
    virtual std::string narrate(const Scene& scene, const Ply& ply) const = 0;
    /// What a legal move would do. It may be empty.
    virtual std::string describe(const Referee& game, std::string_view move) const = 0;
    /// Sentences on a finished game, which even `--quiet` prints. The last says who won.
    virtual std::vector<std::string> ending(const Scene& scene) const = 0;
    /// The moves so far, as the viewer saw them.
    virtual Picture history(const Scene& scene) const;

    /// Whether a number is a place in the list of moves rather than a move.
    virtual bool is_entry(std::string_view /*digits*/) const { return true; }
    virtual Result<Reading> read_move(const Referee& /*game*/, std::string_view text) const {
        return Reading{std::string(text)};
    }
    /// Why nothing before this move can be taken back, if it showed a person something secret.
    virtual std::optional<std::string> bars_undo(const Company& /*company*/, const Ply& /*ply*/) const {
        return std::nullopt;
    }
};

std::span<const View* const> views();

/// By a game's name or alias.
Result<const View*> find_view(std::string_view name);

}  // namespace parlour::terminal
