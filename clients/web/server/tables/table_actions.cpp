#include <algorithm>

#include "base/text.hpp"
#include "clients/web/server/messages/activity.hpp"
#include "clients/web/server/tables/table.hpp"
#include "protocol/link/token.hpp"

// Who has which place at a table, and what each may do.
namespace parlour::web {

std::optional<Seat> Table::viewer_at(PlaceId place) const {
    const Place& own = file_.places[place];
    const Seat turn = session_->game().turn();
    if (own.seats.size() > 1 && session_->traits().hides_hands) {
        return own.has(turn) && is_hand_turned_up_ ? std::optional(turn) : std::nullopt;
    }
    if (own.seats.empty()) {
        return std::nullopt;
    }
    return own.has(turn) ? turn : seat_at(own.seats.front() - 1);
}

std::optional<Seat> Table::undoer_at(PlaceId place) const {
    const std::vector<int>& seats = file_.places[place].seats;
    return seats.size() == 1 ? std::optional(seat_at(seats.front() - 1)) : std::nullopt;
}

Result<void> Table::check_undo(PlaceId place) const {
    // The record, with the seed of the deals, has been handed out.
    if (file_.is_over && (file_.is_shared() || session_->traits().hides_hands)) {
        return fail(errors::game_over, "the game is over");
    }
    if (file_.places[place].seats.empty()) {
        return fail(errors::not_your_seat, "you have no seat at this table");
    }
    return session_->check_undo(undoer_at(place));
}

std::optional<Table::PlaceId> Table::place_with_key(std::string_view key) const {
    for (PlaceId place = 0; place < file_.places.size(); ++place) {
        if (protocol::is_same_token(key, file_.places[place].key)) {
            return place;
        }
    }
    return std::nullopt;
}

Result<Table::PlaceId> Table::place_of(const Visitor& visitor, std::optional<int> wanted) const {
    // A browser that once had the owner's link keeps no hold on the owner's saved games.
    const bool is_barred = !file_.is_shared() && file_.places.front().holder.is_owner && !visitor.is_owner;
    for (PlaceId place = 0; place < file_.places.size(); ++place) {
        const Place& each = file_.places[place];
        if (!is_barred && !each.is_open() && protocol::is_same_token(visitor.token, each.holder.token) &&
            (!wanted || std::cmp_equal(*wanted, place))) {
            return place;
        }
    }
    return fail(errors::not_your_seat, "you have no place at this table, and a seat's link works only once");
}

Result<void> Table::take_place(PlaceId place, const Visitor& visitor, const std::string& name) {
    TableFile changed = file_;
    Place& taken = changed.places[place];
    if (taken.is_open() && !name.empty()) {
        if (auto named = session_->set_name(seat_at(taken.seats.front() - 1), name); !named) {
            return named;
        }
    }
    taken.holder = visitor;
    taken.key = fresh_token();
    return commit(std::move(changed));
}

void Table::count_screen(PlaceId place, int change) {
    screens_[place] += change;
    // Whoever comes back to a shared screen may not be the one whose turn it is.
    is_hand_turned_up_ = is_hand_turned_up_ && !file_.places[place].has(session_->game().turn());
    ++version_;
}

Result<void> Table::act(PlaceId place, const Request& request) {
    if (is_gone()) {
        return fail(errors::not_found, "{}", closure_);
    }
    if (!is_full()) {
        return fail(errors::not_allowed, "the game begins once every seat is taken");
    }
    const bool names_seat = request.verb >= Verb::move && request.verb <= Verb::draw;
    if (names_seat && !file_.places[place].has(request.seat)) {
        return fail(errors::not_your_seat, "seat {} is not yours", number_of(request.seat));
    }
    if ((request.verb == Verb::move || request.verb == Verb::undo) && request.revision != file_.revision) {
        return fail(errors::stale, "the game has moved on since then");
    }
    Result<void> acted = carry_out(place, request);
    // Even a refused move may have found that a flag has fallen. A hint is noted in the record.
    if (session_->revision() != written_revision_ || (acted && request.verb == Verb::hint)) {
        const Result<void> written = commit(file_);
        return acted ? written : acted;
    }
    if (acted) {
        hear_session();
        ++version_;
    }
    return acted;
}

Result<void> Table::carry_out(PlaceId place, const Request& request) {
    const Seat turn = session_->game().turn();
    if ((request.verb == Verb::hint || request.verb == Verb::reveal) && !file_.places[place].has(turn)) {
        return fail(errors::not_your_seat, "it is not your turn");
    }
    switch (request.verb) {
    case Verb::move:
        return session_->play(request.seat, request.move);
    case Verb::resign:
        return session_->resign(request.seat);
    case Verb::draw:
        return session_->offer_draw(request.seat);
    case Verb::undo:
        return undo(place);
    case Verb::decline:
        return decline(place);
    case Verb::hint:
        return offers_help() ? session_->ask_hint(turn)
                             : fail(errors::not_allowed, "this table allows no help from the engine");
    case Verb::reveal:
        is_hand_turned_up_ = true;
        begin_turn();
        return {};
    default:
        return out_of_place(request);
    }
}

Result<void> Table::undo(PlaceId place) {
    const bool consents = proposal_ && proposal_->verb == Verb::undo;
    if (auto allowed = check_undo(consents ? proposal_->by : place); !allowed) {
        return allowed;
    }
    return is_agreed(Verb::undo, place) ? session_->undo(undoer_at(proposal_->by)) : Result<void>();
}

Result<void> Table::decline(PlaceId place) {
    if (proposal_) {
        if (std::exchange(proposal_, std::nullopt)->by != place) {
            notices_ = {{core::Notice::Kind::news, "That was declined."}};
        }
        return {};
    }
    const std::optional<Seat> offerer = session_->game().draw_offer();
    if (!offerer || !file_.places[place].has(opponent_of(*offerer))) {
        return fail(errors::no_offer, "nothing has been offered to you");
    }
    return session_->answer_draw(opponent_of(*offerer), false);
}

Result<bool> Table::ask_rematch(PlaceId place) {
    if (!file_.is_over || !file_.next.empty()) {
        return fail(errors::not_allowed, "{}",
                    file_.is_over ? "the rematch has begun" : "the game is not over");
    }
    ++version_;
    return is_agreed(Verb::rematch, place);
}

Result<void> Table::follow_with(const std::string& id) {
    proposal_.reset();
    TableFile changed = file_;
    changed.next = id;
    return commit(std::move(changed));
}

/// Adds a place's voice. A host who has no seat has no say.
bool Table::is_agreed(Verb verb, PlaceId place) {
    if (!proposal_ || proposal_->verb != verb) {
        proposal_ = {verb, place};
        if (file_.places.front().seats.empty()) {
            proposal_->agreed.insert(0);
        }
    }
    proposal_->agreed.insert(place);
    return proposal_->agreed.size() == file_.places.size();
}

}  // namespace parlour::web
