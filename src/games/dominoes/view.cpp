#include "games/dominoes/view.hpp"

#include "games/dominoes/notation.hpp"
#include "games/dominoes/refusal.hpp"
#include "games/referee.hpp"

namespace parlour::dominoes {
namespace {

bool has_forced_lead(const View::Start& start) {
    return start.is_forced && start.seat == start.leader;
}

Result<void> check_forced_lead(const View::Start& start, Tile lead) {
    if (const Tiles higher = start.hand & outranking(lead); higher != 0) {
        return fail(errors::impossible_view, "the lead is forced, and seat {}'s {} comes before {}",
                    number_of(start.seat), to_text(opening_tile(higher)), to_text(lead));
    }
    if (size_of(outranking(lead)) > start.settings.boneyard_size()) {
        return fail(errors::impossible_view,
                    "the lead is forced, and some seat holds a tile that comes before {}", to_text(lead));
    }
    return {};
}

}  // namespace

Result<void> View::Start::check() const {
    if (!is_forced) {
        return {};
    }
    if (settings.first != FirstLead::highest_double && settings.lead != LaterLead::highest_double) {
        return fail(errors::impossible_view, "no lead is forced without first=double or lead=double");
    }
    if (seat == leader) {
        return check_forced_lead(*this, opening_tile(hand));
    }
    if (outranking(opening_tile(hand)) == 0) {
        return fail(errors::impossible_view, "the lead is forced, and seat {} holds 6-6", number_of(seat));
    }
    return {};
}

View::View(const Start& start)
    : start_(start),
      hand_(start.hand),
      boneyard_size_(start.settings.boneyard_size()),
      table_(start.settings.has_spinner, has_forced_lead(start) ? only(opening_tile(start.hand)) : all_tiles),
      scores_(start.scores),
      turn_(start.leader) {
    for (const Seat seat : settings().each_seat()) {
        hand_sizes_[seat] = settings().hand_size();
    }
}

Tiles View::undealt() const {
    if (has_forced_lead(start_)) {
        return outranking(opening_tile(start_.hand));
    }
    return start_.is_forced && !events_.empty() ? outranking(*events_.front().tile) : 0;
}

std::vector<Play> View::plays() const {
    return table_.plays(ending_ || turn_ != seat() ? 0 : hand_);
}

Result<void> View::check(Play play) const {
    if (ending_) {
        return fail(errors::game_over, "the hand is over ({})", name_of(*ending_));
    }
    if (turn_ != seat()) {
        return fail(errors::not_your_turn, "it is seat {}'s turn", number_of(turn_));
    }
    return check_play(table_, hand_, turn_, play);
}

View View::after(Play play) const {
    View next = *this;
    next.record({.kind = Event::Kind::play, .tile = play.tile, .arm = play.arm});
    return next;
}

Result<void> View::add(const Event& event) {
    if (ending_) {
        return fail(errors::impossible_view, "the hand was already over ({})", name_of(*ending_));
    }
    auto possible =
        event.kind == Event::Kind::play ? check_seen_play(event.play()) : check_draw_or_pass(event);
    if (possible) {
        record(event);
    }
    return possible;
}

Result<void> View::check_seen_play(Play play) const {
    if (contains(played_, play.tile)) {
        return fail(errors::impossible_view, "{} is already on the table", to_text(play.tile));
    }
    if (turn_ != seat() && contains(hand_, play.tile)) {
        return fail(errors::impossible_view, "seat {} cannot play {}, which seat {} holds", number_of(turn_),
                    to_text(play.tile), number_of(seat()));
    }
    if (const auto legal = check_play(table_, turn_ == seat() ? hand_ : unseen(), turn_, play); !legal) {
        return Error{errors::impossible_view, legal.error().message};
    }
    return start_.is_forced && events_.empty() ? check_forced_lead(start_, play.tile) : Result<void>();
}

Result<void> View::check_draw_or_pass(const Event& event) const {
    const bool is_draw = event.kind == Event::Kind::draw;
    const bool is_own = turn_ == seat();
    const int mover = number_of(turn_);
    if (table_.is_empty()) {
        return fail(errors::impossible_view, "seat {} leads, and must play", mover);
    }
    if (const Tiles playable = hand_ & table_.fitting(); is_own && playable != 0) {
        return fail(errors::impossible_view, "seat {} holds {}, and must play", mover,
                    to_text(heaviest_of(playable)));
    }
    if (is_draw && drawable() == 0) {
        return fail(errors::impossible_view, "there is no tile left for seat {} to draw", mover);
    }
    if (!is_draw && drawable() > 0) {
        return fail(errors::impossible_view, "seat {} cannot pass while there are tiles to draw", mover);
    }
    if (is_draw && is_own && !event.tile) {
        return fail(errors::bad_view, "seat {}'s own draw must name its tile, as in D:4-3", mover);
    }
    if (event.tile && !is_own) {
        return fail(errors::bad_view, "seat {} cannot see what seat {} draws: write D", number_of(seat()),
                    mover);
    }
    if (event.tile && !contains(unseen(), *event.tile)) {
        return fail(errors::impossible_view, "{} cannot be drawn, as it is {}", to_text(*event.tile),
                    contains(hand_, *event.tile) ? "in this hand" : "on the table");
    }
    return {};
}

void View::record(Event event) {
    event.seat = turn_;
    event.points = 0;
    switch (event.kind) {
    case Event::Kind::draw:
        hand_ |= event.tile ? only(*event.tile) : 0;
        ++hand_sizes_[turn_];
        --boneyard_size_;
        break;
    case Event::Kind::pass:
        if (++passes_ == settings().seats) {
            ending_ = Ending::blocked;
        }
        break;
    case Event::Kind::play:
        passes_ = 0;
        hand_ &= ~only(*event.tile);
        played_ |= only(*event.tile);
        --hand_sizes_[turn_];
        table_.lay(event.play());
        event.points = settings().score_play(scores_, turn_, table_.count());
        if (scores_[turn_] >= settings().target) {
            ending_ = Ending::target;
        } else if (hand_sizes_[turn_] == 0) {
            ending_ = Ending::out;
        }
        break;
    }
    if (!ending_ && event.kind != Event::Kind::draw) {
        turn_ = settings().next(turn_);
    }
    events_.push_back(event);
}

}  // namespace parlour::dominoes
