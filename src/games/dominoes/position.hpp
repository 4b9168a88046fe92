#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "games/dominoes/event.hpp"
#include "games/dominoes/scoring.hpp"
#include "games/dominoes/settings.hpp"
#include "games/dominoes/table.hpp"

namespace parlour::dominoes {

/// The tiles that can still be drawn, in their order. The reserve is not among them.
class Stock {
public:
    /// Two seats with one tile each.
    static constexpr std::size_t capacity = tile_count - 2;

    constexpr bool empty() const { return size_ == 0; }
    /// The last is drawn first.
    constexpr std::span<Tile> tiles() { return {tiles_.data(), size_}; }
    constexpr std::span<const Tile> tiles() const { return {tiles_.data(), size_}; }
    constexpr void put_on_top(Tile tile) { tiles_[size_++] = tile; }
    constexpr Tile draw() { return tiles_[--size_]; }

private:
    std::array<Tile, capacity> tiles_{};
    std::uint8_t size_ = 0;
};

/// A hand in play with every tile face up: the true one for the referee, and a guess for a player.
/// Until it is over, the seat to move can play.
struct Position {
    Settings settings;
    PerSeat<Tiles> hands;
    Scores scores;
    Stock stock;
    Table table{settings.has_spinner};
    /// Once the hand is over, the seat that acted last.
    Seat turn = Seat::p1;
    std::optional<Ending> ending;
    /// Of a hand that is over: whether it ended in a capicua, and the scores before its award.
    bool is_capicua = false;
    Scores scores_in_play;

    constexpr Tiles playable() const { return hands[turn] & table.fitting(); }

    /// Makes a legal play, then the draws and passes that it forces, and tells `observe` of each.
    template <typename Observer>
    constexpr void play(Play play, Observer&& observe) {
        lay(play, observe);
        if (!ending) {
            find_player(observe);
        }
    }
    constexpr void play(Play play) {
        this->play(play, [](const Event& /*event*/) {});
    }

    /// The first half of `play`: no draw or pass is made.
    template <typename Observer>
    constexpr void lay(Play play, Observer&& observe) {
        hands[turn] &= ~only(play.tile);
        if (hands[turn] == 0) {
            is_capicua = table.is_capicua(play.tile);
        }
        table.lay(play);
        const int points = settings.score_play(scores, turn, table.count());
        observe(Event{Event::Kind::play, turn, play.tile, play.arm, points});
        if (scores[turn] >= settings.target) {
            ending = Ending::target;
        } else if (hands[turn] == 0) {
            finish(Ending::out);
        } else {
            turn = settings.next(turn);
        }
    }

    /// The second half: draws and passes until a seat can play or the hand is blocked.
    template <typename Observer>
    constexpr void find_player(Observer&& observe) {
        const Tiles fitting = table.fitting();
        for (int passes = 0; (hands[turn] & fitting) == 0;) {
            if (!stock.empty()) {
                const Tile drawn = stock.draw();
                hands[turn] |= only(drawn);
                observe(Event{Event::Kind::draw, turn, drawn});
                continue;
            }
            observe(Event{Event::Kind::pass, turn});
            if (++passes == settings.seats) {
                finish(Ending::blocked);
                return;
            }
            turn = settings.next(turn);
        }
    }

    /// Of a hand that is over. It is already in `scores`.
    constexpr Award award() const {
        if (ending == Ending::target) {
            return {};
        }
        Award award = ending == Ending::out
                          ? award_to(turn, settings, hands, is_capicua ? settings.capicua : 0)
                          : award_when_blocked(settings, hands);
        limit_award(award, settings, scores_in_play);
        return award;
    }

private:
    constexpr void finish(Ending how) {
        ending = how;
        scores_in_play = scores;
        const Award won = award();
        for (const Seat seat : {Seat::p1, Seat::p2, Seat::p3, Seat::p4}) {
            scores[seat] = won.is_reset ? 0 : scores[seat] + won.points[seat];
        }
    }
};

/// The seat that leads the next hand because of how this one ended, if any does.
constexpr std::optional<Seat> earned_lead(const Position& ended) {
    if (ended.settings.lead == LaterLead::out && ended.ending == Ending::out) {
        return ended.turn;
    }
    if (ended.settings.lead == LaterLead::winner && ended.ending) {
        const Award award = ended.award();
        return award.is_reset ? std::nullopt : award.winner;
    }
    return std::nullopt;
}

}  // namespace parlour::dominoes
