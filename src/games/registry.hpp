#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/declaration.hpp"
#include "games/referee.hpp"
#include "games/setup.hpp"

namespace parlour {

/// What a program needs to know of a game before one has begun.
struct GameType {
    std::string_view name;
    std::vector<std::string_view> aliases;
    /// The default comes first.
    std::vector<std::string_view> variants;
    Result<std::unique_ptr<Referee>> (*start)(const Setup& setup);
    /// Cuts a list into whole moves, without judging them: `FfE` is three, and `g7 xb6` is one.
    std::vector<std::string> (*split_moves)(std::string_view text);
    /// Whether a game's course depends on `Setup::seed`.
    bool has_deals = false;
    /// Its seats, settings and variants, from which `variants` is taken.
    Declaration declaration;

    /// The variant's own spelling, or an error that lists the variants.
    Result<std::string_view> find_variant(std::string_view variant) const;
};

/// `GameType::start` for a game whose own `start` returns it by value.
template <typename Game>
Result<std::unique_ptr<Referee>> start_referee(const Setup& setup) {
    auto game = Game::start(setup);
    if (!game) {
        return game.error();
    }
    return std::unique_ptr<Referee>(std::make_unique<Game>(*std::move(game)));
}

/// The default comes first.
std::span<const GameType> game_types();

/// By name or alias, in any case.
Result<const GameType*> find_game(std::string_view name);

}  // namespace parlour
