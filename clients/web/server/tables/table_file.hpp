#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "clients/web/server/tables/visitors.hpp"

namespace parlour::web {

/// The seats that one screen plays. The first place is the host's, which may have none.
struct Place {
    /// From 1.
    std::vector<int> seats;
    /// It has no token while the place is open.
    Visitor holder;
    /// Whoever gives this takes the place. It then changes, so a link works once.
    std::string key;
    /// Whether the finished game is among the holder's saved games, at a shared table.
    bool has_record = false;

    bool is_open() const { return holder.token.empty(); }
    bool has(Seat seat) const;
};

/// All that a table needs in order to go on after a restart.
struct TableFile {
    std::string id;
    std::string record;
    /// Grows with each change to the game, so that a move can say which game it was meant for.
    std::int64_t revision = 0;
    bool is_over = false;
    std::vector<Place> places;
    std::string watch_key;
    /// Whether people who play each other may ask the engine.
    bool allows_help = false;
    /// The milliseconds that a bot lets pass before it moves.
    int pace = 0;
    /// The bots that follow the people's rating, from 1.
    std::vector<int> following_seats;
    /// The name of the host's saved game that follows this one, if there is one.
    std::string saved;
    std::string rating_news;
    /// The id of the rematch.
    std::string next;

    /// Whether it is played on more than one screen.
    bool is_shared() const { return places.size() > 1; }
    /// Whether it is shared, and its game has yet to go among everyone's saved games.
    bool is_unsettled() const;
    /// Whether removing it would lose a game. Any other is among the saved games, or has not begun.
    bool is_in_play() const;

    std::string text() const;
    static Result<TableFile> parse(std::string_view text);
};

}  // namespace parlour::web
