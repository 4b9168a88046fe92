#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/referee.hpp"
#include "games/registry.hpp"
#include "records/annotation.hpp"
#include "records/tags.hpp"

namespace parlour::records {

/// What a record holds beside the game itself.
struct Details {
    /// By seat. A name that is missing or empty is unknown.
    std::vector<std::string> players;
    /// `Event`, `Date`, `Round`, and any of a program's own. Those that state the game, its players and
    /// its ending are the writer's: it ignores them here, and the reader leaves them out.
    Tags tags;
    /// An ending that the referee did not make, such as a forfeit or an adjudication. Its reason is one
    /// word, and is `stated` where a file gives none.
    std::optional<Outcome> stated;
    /// The comments, glyphs and variations of the main line.
    Annotations annotations;

    friend bool operator==(const Details&, const Details&) = default;
};

/// One game, as it was read. All its text but the seed is printable.
struct Record {
    const GameType* type = nullptr;
    /// Played to its last move, with any resignation, agreed draw or standing offer made. Its `setup()` has
    /// the rules and the seed.
    std::unique_ptr<Referee> game;
    Details details;
    /// What was odd but did not stop the reading, each with its file, game and line.
    std::vector<std::string> warnings;

    /// The referee's, or else the one stated. None if the game is unfinished.
    std::optional<Outcome> outcome() const { return game->outcome() ? game->outcome() : details.stated; }
};

}  // namespace parlour::records
