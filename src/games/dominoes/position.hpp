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
    static constexpr std::size_t capacity = 14;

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
    Table table{settings.is_all_fives()};
    /// Once the hand is over, the seat that acted last.
    Seat turn = Seat::p1;
    std::optional<Ending> ending;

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
        table.lay(play);
        const int points = settings.points_for(table.count());
        settings.add_points(scores, turn, points);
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
        return ending == Ending::out ? award_to(turn, settings, hands) : award_when_blocked(settings, hands);
    }

private:
    constexpr void finish(Ending how) {
        ending = how;
        const Scores points = award().points;
        for (const Seat seat : {Seat::p1, Seat::p2, Seat::p3, Seat::p4}) {
            scores[seat] += points[seat];
        }
    }
};

}  // namespace parlour::dominoes
