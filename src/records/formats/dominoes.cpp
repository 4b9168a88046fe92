#include <algorithm>
#include <ranges>
#include <utility>

#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "records/record_format.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

using dominoes::Event;

/// The draws and passes since the last play. Those of a hand that was blocked are among them.
std::vector<Event> since_last_play(const dominoes::Game& game) {
    std::vector<Event> forced;
    for (const dominoes::Hand& hand : std::views::reverse(game.hands())) {
        for (const Event& event : std::views::reverse(hand.events())) {
            if (event.kind == Event::Kind::play) {
                return forced;
            }
            forced.push_back(event);
        }
    }
    return forced;
}

class DominoesFormat final : public RecordFormat {
public:
    DominoesFormat() : RecordFormat("dominoes") {}

    bool looks_like_move(std::string_view word) const override {
        return dominoes::parse_event(word).has_value();
    }

    /// The seed makes the draws and passes, so a record may leave them out. Those that it has are checked.
    Result<bool> is_forced(const Referee& game, std::string_view word) const override {
        const auto told = dominoes::parse_event(word);
        if (!told || told->kind == Event::Kind::play) {
            return false;
        }
        const auto agrees = [&told](const Event& event) {
            return event.kind == told->kind && (!told->tile || event.tile == told->tile);
        };
        if (std::ranges::none_of(since_last_play(dynamic_cast<const dominoes::Game&>(game)), agrees)) {
            return fail(errors::not_a_move, "the deal that the seed gives has no such {} here",
                        told->kind == Event::Kind::draw ? "draw" : "pass");
        }
        return true;
    }

    /// A paragraph for each hand, and a number for each turn.
    NumberedMoves numbered_moves(const Referee& game) const override {
        NumberedMoves numbered;
        Fragments& since_play = numbered.after_last_move;
        int hands = 0;
        int turns = 0;
        for (const dominoes::Hand& hand : dynamic_cast<const dominoes::Game&>(game).hands()) {
            since_play.emplace_back("\n");
            since_play.push_back(
                fmt::format("{{Hand {}: seat {} leads}}", ++hands, number_of(hand.leader())));
            std::optional<Seat> last_seat;
            for (const Event& event : hand.events()) {
                const bool is_same_turn = std::exchange(last_seat, event.seat) == event.seat;
                turns += is_same_turn ? 0 : 1;
                NumberedMove move{dominoes::to_text(event), turns, is_same_turn};
                if (event.kind == Event::Kind::play) {
                    move.lead_in = std::exchange(since_play, {});
                    numbered.moves.push_back(std::move(move));
                } else {
                    since_play.push_back(move.written(false));
                }
            }
            if (const auto summary = hand.summary()) {
                since_play.push_back(
                    fmt::format("{{Scores {}}}", join(hand.now().settings.in_play(summary->scores), ", ")));
            }
        }
        return numbered;
    }

    bool is_generated(std::string_view comment) const override {
        std::string words(comment);
        std::erase_if(words, [](char letter) { return is_digit(letter) || letter == ',' || letter == ' '; });
        return (words == "Hand:seatleads" || words == "Scores") && words != comment;
    }
};

}  // namespace

const RecordFormat& dominoes_format() {
    static const DominoesFormat format;
    return format;
}

}  // namespace parlour::records
