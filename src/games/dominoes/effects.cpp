#include "games/dominoes/effects.hpp"

#include <algorithm>

#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/rule_set.hpp"

namespace parlour::dominoes {
namespace {

/// `table` has the tile on it.
effects::TilePlayed tile_played(const View& view, std::size_t index, const Table& table) {
    const Event& event = view.events()[index];
    effects::TilePlayed played{
        .seat = event.seat,
        .tile = to_text(*event.tile),
        .arm = letter_of(event.arm),
        .is_lead = index == 0,
        .count = view.settings().has_count() ? std::optional(table.count()) : std::nullopt,
        .points = event.points,
        .goes_out = index + 1 == view.events().size() && view.hand_size(event.seat) == 0,
        .unscored = view.settings().points_for(table.count()) - event.points,
        .is_forced = index == 0 && view.start().is_forced};
    for (const Arm arm : all_arms) {
        if (table.is_open(arm)) {
            played.ends.push_back({letter_of(arm), table.face(arm)});
        }
    }
    return played;
}

/// A seat draws until it can play, so draws that follow each other are one seat's.
void add_draw(Effects& done, const Event& event) {
    if (done.empty() || !std::holds_alternative<effects::TilesDrawn>(done.back())) {
        done.emplace_back(effects::TilesDrawn{event.seat});
    }
    auto& drawn = std::get<effects::TilesDrawn>(done.back());
    ++drawn.count;
    if (event.tile) {
        drawn.tiles.push_back(to_text(*event.tile));
    }
}

effects::HandEnded hand_ended(const Summary& summary, const Settings& settings) {
    const Award& award = summary.award;
    effects::HandEnded ended{.reason = std::string(name_of(summary.ending)),
                             .winner = award.winner,
                             .pips = award.pips,
                             .award = settings.rule_set().word("award"),
                             .bonus = award.bonus,
                             .is_reset = award.is_reset};
    for (const Seat seat : settings.each_seat()) {
        const Tiles left = summary.tiles_left[seat];
        ended.seats.push_back({to_texts(listed(left)), pips_in(left), award.points[seat],
                               award.unscored[seat], summary.scores[seat]});
    }
    return ended;
}

}  // namespace

Effects effects_of(const View& view, std::size_t first) {
    Effects done;
    Table table(view.settings().has_spinner);
    for (std::size_t index = 0; index < view.events().size(); ++index) {
        const Event& event = view.events()[index];
        if (event.kind == Event::Kind::play) {
            table.lay(event.play());
        }
        if (index < first) {
            continue;
        }
        if (event.kind == Event::Kind::play) {
            done.emplace_back(tile_played(view, index, table));
        } else if (event.kind == Event::Kind::draw) {
            add_draw(done, event);
        } else {
            done.emplace_back(effects::Passed{event.seat});
        }
    }
    if (view.summary()) {
        done.emplace_back(hand_ended(*view.summary(), view.settings()));
    }
    return done;
}

Result<Effects> Game::foresee(std::string_view move) const {
    if (const auto in_play = check_in_play(); !in_play) {
        return in_play.error();
    }
    const View view = seat_view(turn());
    const auto play = parse_play(move);
    if (const auto legal = play ? view.check(*play) : play.error(); !legal) {
        return legal.error();
    }
    return effects_of(view.after(*play), view.events().size());
}

Effects Game::last_effects(std::optional<Seat> viewer) const {
    if (moves_.empty()) {
        return {};
    }
    const bool has_dealt = hands_.back().events().empty();
    const View view = hands_[hands_.size() - (has_dealt ? 2 : 1)].view(viewer.value_or(Seat::p1));
    const std::vector<Event>& events = view.events();
    const auto play = std::ranges::find(events.rbegin(), events.rend(), Event::Kind::play, &Event::kind);
    Effects done = effects_of(view, events.rend() - play - 1);
    for (Effect& effect : done) {
        if (auto* const drawn = std::get_if<effects::TilesDrawn>(&effect); drawn != nullptr && !viewer) {
            drawn->tiles.clear();
        }
    }
    if (has_dealt) {
        done.emplace_back(effects::HandDealt{static_cast<int>(hands_.size()), hands_.back().leader(),
                                             hands_.back().is_forced()});
    }
    return done;
}

}  // namespace parlour::dominoes
