#include "players/dominoes/likelihood.hpp"

#include <bit>

namespace parlour::dominoes {
namespace {

/// A position with the view's table, scores and numbers of tiles, but no particular tiles.
Position outline_of(const View& view) {
    Position position{
        .settings = view.settings(), .scores = view.scores(), .table = view.table(), .turn = view.turn()};
    for (const Seat seat : view.settings().each_seat()) {
        position.hands[seat] = (Tiles{1} << view.hand_size(seat)) - 1;
    }
    for (int tile = 0; tile < view.drawable(); ++tile) {
        position.stock.put_on_top({});
    }
    return position;
}

}  // namespace

Likelihood::Likelihood(const View& view, const Deals& deals)
    : deals_(&deals), policy_(&Policy::of(view.settings())) {
    for (const Seat seat : view.settings().each_seat()) {
        common_.lacked[seat] = view.undealt();
    }
    View past(view.start());
    for (const Event& event : view.events()) {
        const bool is_forced = common_.has_just_drawn || (view.start().is_forced && past.events().empty());
        if (event.kind == Event::Kind::play && event.seat != view.seat() && !is_forced) {
            const Play play{*event.tile, first_arm_like(event.arm, past.table(), view.settings())};
            choices_.push_back({past.events().size(), play, outline_of(past), common_});
        }
        static_cast<void>(past.add(event));
        common_.observe(event, past.table(), view.settings().counting);
    }
}

void Likelihood::use(const NetworkPolicy& network, const Sampling& sampling) {
    constexpr std::uint64_t most_kept = 1 << 13;
    network_ = &network;
    sampling_ = sampling;
    products_.assign(std::bit_ceil(std::min(deals_->count(), most_kept)), {});
}

}  // namespace parlour::dominoes
