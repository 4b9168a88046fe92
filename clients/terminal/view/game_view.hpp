#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clients/core/words/game_traits.hpp"
#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/kit/keys.hpp"
#include "clients/terminal/kit/picture.hpp"
#include "clients/terminal/view/client_options.hpp"
#include "clients/terminal/view/scene.hpp"

namespace parlour::terminal {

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
    /// Where the position after the move would be drawn, draws the one before it until the player asks.
    virtual void show_live() {}

    /// As `View::draw`, with the position that the move under the cursor would make.
    virtual Picture draw(const Scene& scene, const Picture& story, int rows) const = 0;
    /// Its own keys, for the legend.
    virtual std::vector<KeyHint> hints() const = 0;
};

/// Sets a position up with the keys.
class Editor {
public:
    virtual ~Editor() = default;

    virtual void press(const Key& key) = 0;
    virtual void click(Target target) = 0;
    virtual Picture draw(const Scene& scene, int rows) const = 0;
    virtual std::vector<KeyHint> hints() const = 0;
    /// In the game's notation. The rules may yet refuse it.
    virtual std::string position() const = 0;
};

/// A typed word that only this game has. It shows something, or else switches a part of the look.
struct ViewCommand {
    std::string_view name;
    std::string_view help;
    Picture (*show)(const Scene& scene) = nullptr;
    bool Look::*setting = nullptr;
    std::string_view setting_name;
};

/// A typed move: whole, or with a question that must be answered first.
struct TypedMove {
    std::string move;
    std::string question;
};

/// The ways in which the games behave differently in the terminal.
struct Conventions {
    /// How to type a move.
    std::string_view example;
    /// Every move gets a picture, even in a transcript.
    bool pictures_each_ply = false;
    /// On a terminal, each bot's move gets a picture and a pause.
    bool paces_bots = false;
    bool asks_before_quitting = false;
    bool stopping_is_losing = false;
    bool no_color_outranks_option = false;
};

/// One game as the terminal shows it. A view has no state, and is given only games of its own kind.
class GameView {
public:
    virtual ~GameView() = default;

    virtual const core::GameTraits& traits() const = 0;
    const GameType& type() const { return **find_game(traits().game); }
    virtual Conventions conventions() const = 0;
    /// These two leave out the variants and settings, which come from the game's declaration.
    virtual std::vector<ClientFlag> flags() const = 0;
    virtual std::vector<MenuRow> menu() const = 0;
    virtual std::vector<ViewCommand> commands() const { return {}; }
    /// What the marks in its pictures mean.
    virtual std::string_view marks() const = 0;
    virtual std::vector<KeyHint> keys() const = 0;

    /// The game as it stands, with `story`, the last moves in words, in its place. It keeps to `rows` if it
    /// can.
    virtual Picture draw(const Scene& scene, const Picture& story, int rows) const = 0;
    /// A picture to stop at before play goes on, if the last move calls for one.
    virtual std::optional<Picture> interlude(const Scene& /*scene*/, const Picture& /*story*/,
                                             int /*rows*/) const {
        return std::nullopt;
    }
    virtual std::unique_ptr<Picker> picker(const Referee& game) const = 0;
    /// It begins with the game's position. Null for a game that has none.
    virtual std::unique_ptr<Editor> editor(const Referee& /*game*/) const { return nullptr; }

    /// A game that is refereed elsewhere, from the words that follow `position` for one of its seats.
    virtual Result<core::Moment> seen_game(const Rules& rules, std::string_view words) const;

    /// The moves so far, as the viewer saw them.
    virtual Picture history(const Scene& scene) const;

    /// Whether a number is a place in the list of moves rather than a move.
    virtual bool is_entry(std::string_view /*digits*/) const { return true; }
    virtual Result<TypedMove> read_move(const Referee& /*game*/, std::string_view text) const {
        return TypedMove{std::string(text)};
    }
};

/// The columns that the longest name needs, with a gap after it.
int name_column(const core::Seats& seats);

}  // namespace parlour::terminal
