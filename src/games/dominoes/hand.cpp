#include "games/dominoes/hand.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"
#include "games/referee.hpp"

namespace parlour::dominoes {

Shuffle Shuffle::of(std::string_view seed, int hand_number, int seats) {
    Random random(hash_combine(hash_text(seed), hand_number));
    Deck deck{};
    std::ranges::copy(listed(all_tiles), deck.begin());
    random.shuffle(deck);
    return {deck, seat_at(random.below(seats))};
}

Result<Hand> Hand::deal(const Settings& settings, const Deck& deck, std::optional<Seat> leader,
                        const Scores& scores) {
    Tiles seen = 0;
    for (const Tile tile : deck) {
        if (contains(seen, tile)) {
            return fail(errors::bad_position, "the set has {} twice", to_text(tile));
        }
        seen |= only(tile);
    }
    Position start{.settings = settings, .scores = scores, .turn = leader.value_or(Seat::p1)};
    const int dealt = tile_count - settings.boneyard_size();
    for (int place = 0; place < dealt; ++place) {
        start.hands[seat_at(place / settings.hand_size())] |= only(deck[place]);
    }
    for (int place = tile_count - settings.reserve - 1; place >= dealt; --place) {
        start.stock.put_on_top(deck[place]);
    }
    if (!leader) {
        const PerSeat<Tiles>& hands = start.hands;
        const Tile lead = opening_tile(hands[Seat::p1] | hands[Seat::p2] | hands[Seat::p3] | hands[Seat::p4]);
        start.table = Table(settings.has_spinner, only(lead));
        while (start.playable() == 0) {
            start.turn = settings.next(start.turn);
        }
    }
    return Hand(start, !leader);
}

Hand Hand::deal(const Settings& settings, const Shuffle& shuffle, Opener opener, const Scores& scores) {
    std::optional<Seat> leader;
    if (const Seat* const seat = std::get_if<Seat>(&opener)) {
        leader = *seat;
    } else if (opener == Opener(FirstLead::lot)) {
        leader = shuffle.lot;
    }
    return *deal(settings, shuffle.deck, leader, scores);
}

Opener opener_after(const Position& ended, Seat leader) {
    const Settings& settings = ended.settings;
    if (const std::optional<Seat> seat = earned_lead(ended)) {
        return *seat;
    }
    if (settings.lead == LaterLead::next) {
        return settings.next(leader);
    }
    if (settings.lead == LaterLead::highest_double) {
        return FirstLead::highest_double;
    }
    return settings.lead == LaterLead::out ? FirstLead::lot : settings.first;
}

std::optional<Summary> Hand::summary() const {
    if (!now_.ending) {
        return std::nullopt;
    }
    return Summary{*now_.ending, now_.hands, now_.award(), now_.scores};
}

View Hand::view(Seat seat) const {
    View view({now_.settings, seat, leader_, scores_before_, dealt_[seat], is_forced_});
    for (Event event : events_) {
        if (event.kind == Event::Kind::draw && event.seat != seat) {
            event.tile.reset();
        }
        view.record(event);
    }
    view.summary_ = summary();
    return view;
}

Result<void> Hand::play(Play play) {
    if (now_.ending) {
        return fail(errors::game_over, "the hand is over ({})", name_of(*now_.ending));
    }
    if (auto legal = check_play(now_.table, now_.hands[now_.turn], now_.turn, play); !legal) {
        return legal;
    }
    now_.play(play, [this](const Event& event) { events_.push_back(event); });
    return {};
}

}  // namespace parlour::dominoes
