#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "engine/session/host.hpp"
#include "engine/session/move_printer.hpp"
#include "engine/session/user_files.hpp"
#include "games/registry.hpp"
#include "players/registry.hpp"
#include "protocol/replies.hpp"

namespace parlour::engine {

/// What `setoption` sets.
struct SessionOptions {
    /// The defaults.
    explicit SessionOptions(const Allowance& allowance);

    /// A refused value changes nothing.
    Result<void> set(std::string_view name, std::string_view value, const Allowance& allowance);
    /// The `option` lines, with these values as the defaults.
    std::vector<protocol::OptionSpec> describe(const Allowance& allowance) const;

    /// As they were asked for, which may be rules that cannot be played.
    Rules rules() const;
    bool is_full_strength() const { return level == players::full_strength && skill < 0 && !limit_strength; }
    /// For the rules that are being played, which a position may choose. It refuses a file that was named
    /// under other rules, unless the daemon's operator named it: then the built-in one serves.
    Result<players::SearchOptions> search_options(const Allowance& allowance, const Rules& played) const;
    const GameType& game_type() const;
    MovePrinter move_printer() const { return {plain_moves, compact_moves && game->moves_run_together}; }

    const players::PlayerType* game;
    std::string variant;
    /// The `Rules` option.
    std::string house_rules;
    /// The settings that have an option of their own, by key. They outlive a change of game.
    std::map<std::string_view, int> own_options;
    int level = players::full_strength;
    std::string seed;
    int variety = 0;
    int skill = -1;
    bool limit_strength = false;
    int elo = 0;
    bool shows_chances = false;
    bool analyses = false;
    std::string weights;
    int hash;
    int threads = 1;
    int multi_pv = 1;
    bool ponder = false;
    int move_overhead = 10;
    bool transposition = true;
    bool compact_moves = false;
    bool plain_moves = false;
    bool own_book = false;
    std::string table_path;
    FileOption<UserLearntFile> network;
    FileOption<UserLearntFile> book;
    FileOption<UserRatings> ratings;
};

}  // namespace parlour::engine
