#include <algorithm>
#include <ranges>

#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "records/record_format.hpp"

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

    std::vector<std::string_view> titles() const override { return {"Dominoes"}; }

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
    std::vector<std::string> movetext(const Referee& game, RecordLayout /*layout*/) const override {
        std::vector<std::string> pieces;
        int hands = 0;
        int turns = 0;
        for (const dominoes::Hand& hand : dynamic_cast<const dominoes::Game&>(game).hands()) {
            pieces.emplace_back("\n");
            pieces.push_back(fmt::format("{{Hand {}: seat {} leads}}", ++hands, number_of(hand.leader())));
            std::optional<Seat> last_seat;
            for (const Event& event : hand.events()) {
                const std::string text = dominoes::to_text(event);
                pieces.push_back(event.seat == last_seat ? text : fmt::format("{}. {}", ++turns, text));
                last_seat = event.seat;
            }
            if (const auto summary = hand.summary()) {
                pieces.push_back(
                    fmt::format("{{Scores {}}}", join(hand.now().settings.in_play(summary->scores), ", ")));
            }
        }
        return pieces;
    }
};

}  // namespace

const RecordFormat& dominoes_format() {
    static const DominoesFormat format;
    return format;
}

}  // namespace parlour::records
