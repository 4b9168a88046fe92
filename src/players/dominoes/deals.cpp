#include "players/dominoes/deals.hpp"

#include "base/text.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"

namespace parlour::dominoes {
namespace {

Error blame(const View& view, std::size_t index) {
    const Event& event = view.events()[index];
    const int seat = number_of(event.seat);
    std::string reason;
    if (event.kind == Event::Kind::play) {
        reason = fmt::format("seat {} cannot hold {}", seat, to_text(*event.tile));
    } else if (event.tile) {
        reason = fmt::format("{} cannot be in the boneyard", to_text(*event.tile));
    } else {
        reason = fmt::format("seat {} must hold a tile that fits", seat);
    }
    return fail(errors::impossible_view, "move {}, {}: in every deal that allows the moves before it, {}",
                index + 1, quote(to_text(event)), reason);
}

}  // namespace

Result<Deals> Deals::of(const View& view) {
    const std::span events = view.events();
    Deals deals(view, events);
    if (deals.count() > 0) {
        return deals;
    }
    std::size_t possible = 0;
    while (Deals(view, events.first(possible + 1)).count() > 0) {
        ++possible;
    }
    return blame(view, possible);
}

Deals::Deals(const View& view, std::span<const Event> events)
    : known_{.settings = view.settings(),
             .scores = view.scores(),
             .table = view.table(),
             .turn = view.turn()},
      unseen_(all_tiles & ~view.start().hand),
      drawable_(view.drawable()),
      batches_{{}} {
    known_.hands[view.seat()] = view.hand();
    for (const Seat seat : view.settings().each_seat()) {
        if (seat != view.seat()) {
            batches_of_[seat] = BatchSet{1} << batches_.size();
            batches_.push_back(
                {seat, 0, static_cast<std::size_t>(view.settings().hand_size()), ~view.undealt()});
        }
    }
    Table table(view.settings().has_spinner);
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (event.seat != view.seat()) {
            read_event(events, index, table.fitting());
        }
        unseen_ &= event.tile ? ~only(*event.tile) : all_tiles;
        if (event.kind == Event::Kind::play) {
            table.lay(event.play());
        }
    }
    const BatchSet every_hand = (BatchSet{1} << batches_.size()) - 1 - boneyard;
    for (const Tile tile : EachBit<Tile>(unseen_)) {
        hidden_.push_back({tile, batches_allowing(tile, every_hand) | boneyard});
    }
    count_ways();
}

void Deals::read_event(std::span<const Event> events, std::size_t index, Tiles fitting) {
    const Event& event = events[index];
    const bool follows_draw = index > 0 && events[index - 1].kind == Event::Kind::draw;
    if (event.kind == Event::Kind::play) {
        // A tile played straight after a draw is the one drawn, and was never in a batch.
        if (!follows_draw) {
            hidden_.push_back({*event.tile, batches_allowing(*event.tile, batches_of_[event.seat])});
        }
        return;
    }
    for (const int batch : EachBit(batches_of_[event.seat])) {
        batches_[batch].allowed &= ~fitting;
    }
    const bool is_last = index + 1 == events.size();
    if (event.kind == Event::Kind::pass || (!is_last && events[index + 1].kind == Event::Kind::play)) {
        return;
    }
    // Nothing is known of a tile just drawn, but one that was followed by a draw or a pass did not fit.
    if (is_last || !follows_draw) {
        batches_of_[event.seat] |= BatchSet{1} << batches_.size();
        batches_.push_back({event.seat, index + 1, 0, is_last ? all_tiles : ~fitting});
    }
    ++batches_.back().size;
}

Deals::BatchSet Deals::batches_allowing(Tile tile, BatchSet among) const {
    BatchSet allowing = 0;
    for (const int batch : EachBit(among)) {
        allowing |= contains(batches_[batch].allowed, tile) ? BatchSet{1} << batch : 0;
    }
    return allowing;
}

void Deals::count_ways() {
    // The boneyard takes whatever the hands leave, so its room is no part of the state.
    has_room_ = {boneyard};
    for (std::size_t batch = 1; batch < batches_.size(); ++batch) {
        const std::size_t stride = batches_[batch].stride = has_room_.size();
        has_room_.resize(stride * (batches_[batch].size + 1));
        for (std::size_t state = stride; state < has_room_.size(); ++state) {
            has_room_[state] = has_room_[state - stride] | BatchSet{1} << batch;
        }
    }
    states_ = has_room_.size();
    ways_.assign((hidden_.size() + 1) * states_, 0);
    ways_[hidden_.size() * states_] = 1;
    for (std::size_t tile = hidden_.size(); tile-- > 0;) {
        for (std::size_t state = 0; state < states_; ++state) {
            // Most states cannot be reached, so the ways are passed on from those that can.
            const std::uint64_t ways = ways_[(tile + 1) * states_ + state];
            const BatchSet may_grow = ways == 0 ? 0 : has_room_[states_ - 1 - state];
            for (const int batch : EachBit(hidden_[tile].batches & may_grow)) {
                ways_[tile * states_ + state + batches_[batch].stride] += ways;
            }
        }
    }
}

std::uint64_t Deals::count_with(const PerSeat<Tiles>& hands) const {
    Deals tied = *this;
    for (auto& [tile, batches] : tied.hidden_) {
        BatchSet places = boneyard;
        for (const Seat seat : known_.settings.each_seat()) {
            places = contains(hands[seat], tile) ? batches_of_[seat] : places;
        }
        batches &= contains(unseen_, tile) ? places : batches;
    }
    tied.count_ways();
    return tied.count();
}

bool Deals::are_hands_known() const {
    Random any(0);
    return count_with(position(at(0), any).hands) == count();
}

}  // namespace parlour::dominoes
