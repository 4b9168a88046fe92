#include <algorithm>
#include <map>

#include "clients/core/words/reasons.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::core {
namespace {

using dominoes::Event;
using dominoes::View;

View movers_view(const Referee& game) {
    return dynamic_cast<const dominoes::Game&>(game).seat_view(game.turn());
}

View view_after(const View& view, std::string_view move) {
    return view.after(*dominoes::parse_play(move));
}

bool shows_face(const dominoes::Table& table, int face) {
    return std::ranges::any_of(dominoes::all_arms,
                               [&](dominoes::Arm arm) { return table.face(arm) == face; });
}

/// The faces that a seat is sure not to hold, and whether it passed on each.
std::map<int, bool> faces_lacked(const View& view, Seat seat) {
    std::map<int, bool> lacked;
    dominoes::Table table(view.settings().has_spinner);
    for (const Event& event : view.events()) {
        if (event.kind == Event::Kind::play) {
            table.lay(event.play());
        } else if (event.seat == seat) {
            // A tile that is drawn and kept may be of any suit that was lacked before.
            if (event.kind == Event::Kind::draw) {
                lacked.clear();
            }
            for (int face = 0; face < dominoes::face_count; ++face) {
                if (shows_face(table, face)) {
                    lacked[face] = event.kind == Event::Kind::pass;
                }
            }
        }
    }
    return lacked;
}

/// A face that the seat lacks, which is open on the first table and not on the second.
std::optional<Reason> lacked_face(Reason::Kind kind, const View& view, Seat seat, const View& open,
                                  const View& closed) {
    for (const auto& [face, has_passed] :
         seat != view.seat() ? faces_lacked(view, seat) : std::map<int, bool>()) {
        if (shows_face(open.table(), face) && !shows_face(closed.table(), face)) {
            return Reason{.kind = kind, .amount = face, .seat = seat, .has_passed = has_passed};
        }
    }
    return std::nullopt;
}

/// The most that the next seat could score with a tile that the mover has not seen, and that tile.
std::pair<int, std::string> score_left(const View& after) {
    std::pair<int, std::string> best;
    for (const dominoes::Play play :
         after.table().plays(after.ending() ? 0 : after.unseen() & ~after.undealt())) {
        dominoes::Table table = after.table();
        table.lay(play);
        const int points = after.settings().allowed(after.settings().points_for(table.count()),
                                                    after.scores()[after.turn()]);
        best = points > best.first ? std::pair(points, to_text(play.tile)) : best;
    }
    return best;
}

}  // namespace

std::optional<Reason> dominoes_merit(const Referee& game, std::string_view move) {
    const View view = movers_view(game);
    const View after = view_after(view, move);
    if (after.ending()) {
        return Reason{after.ending() == dominoes::Ending::target ? Reason::Kind::wins
                                                                 : Reason::Kind::goes_out};
    }
    if (const int points = after.events().back().points; points > 0) {
        return Reason{Reason::Kind::takes, points};
    }
    if (auto blocks = lacked_face(Reason::Kind::blocks, view, after.turn(), after, view)) {
        return blocks;
    }
    if (auto covers =
            lacked_face(Reason::Kind::covers, view, view.settings().partner_of(view.seat()), view, after)) {
        return covers;
    }
    const std::vector<dominoes::Play> plays = view.plays();
    const auto gives = std::ranges::count_if(
        plays, [&view](dominoes::Play play) { return score_left(view.after(play)).first > 0; });
    if (score_left(after).first == 0 && 2 * gives >= std::ssize(plays)) {
        return Reason{Reason::Kind::guards};
    }
    return std::nullopt;
}

std::optional<Reason> dominoes_fault(const Referee& game, std::string_view move, std::string_view better) {
    const View view = movers_view(game);
    const View after = view_after(view, move);
    const View instead = view_after(view, better);
    if (const int points = instead.events().back().points; points > after.events().back().points) {
        return Reason{Reason::Kind::misses, points};
    }
    if (auto starves = lacked_face(Reason::Kind::starves, view, view.settings().partner_of(view.seat()),
                                   after, instead)) {
        return starves;
    }
    if (const auto [points, tile] = score_left(after); points > score_left(instead).first) {
        return Reason{.kind = Reason::Kind::exposes, .amount = points, .place = tile};
    }
    return std::nullopt;
}

}  // namespace parlour::core
