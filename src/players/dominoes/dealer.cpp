#include "players/dominoes/dealer.hpp"

#include <stdexcept>

#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"
#include "search/pacer.hpp"

namespace parlour::dominoes {
namespace {

std::uint64_t count_after(Game game, std::string_view move, int depth, search::Pacer& pacer) {
    if (depth == 0) {
        return 1;
    }
    std::uint64_t count = 0;
    if (pacer.count() && game.play(move)) {
        for (const std::string& reply : game.legal_moves()) {
            count += depth == 1 ? 1 : count_after(game, reply, depth - 1, pacer);
        }
    }
    return count;
}

class Dealer final : public players::RefereePlayer {
public:
    Dealer(Game game, Rules options)
        : RefereePlayer(game_type()), game_(std::move(game)), options_(std::move(options)) {}

    std::optional<std::string> view(Seat seat) const override {
        if (number_of(seat) > game_.seats()) {
            return std::nullopt;
        }
        return to_text(game_.seat_view(seat), options_);
    }

    Result<std::vector<std::string>> choices() const override {
        return fail(errors::needs_view, "a deal shows every hand: search a position from query view instead");
    }
    Result<std::vector<std::string>> read_choices(std::string_view /*text*/) const override {
        return choices();
    }
    std::vector<players::ScoredLine> think(const players::Task& /*task*/) const override {
        throw std::logic_error("a dealer has no choices to think about");
    }

    Result<std::vector<players::PerftCount>> perft(int depth, search::Control& control,
                                                   InstructionSet /*instruction_set*/) const override {
        search::Pacer pacer(control);
        std::vector<players::PerftCount> counts;
        for (const std::string& move : game_.legal_moves()) {
            counts.push_back({move, count_after(game_, move, depth - 1, pacer)});
        }
        return counts;
    }

private:
    const Referee& referee() const override { return game_; }

    Game game_;
    /// The session's.
    Rules options_;
};

}  // namespace

Result<std::unique_ptr<players::Player>> seat_dealer(std::string_view keys, std::string_view moves,
                                                     const Rules& options) {
    const auto setup = parse_deal(keys, options);
    auto game = setup ? Game::start(*setup) : setup.error();
    const auto played = game ? game->play_all(split_moves(moves)) : game.error();
    if (!played) {
        return played.error();
    }
    return std::unique_ptr<players::Player>(std::make_unique<Dealer>(*std::move(game), options));
}

}  // namespace parlour::dominoes
