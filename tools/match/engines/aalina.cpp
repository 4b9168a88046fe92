#include "tools/match/engines/adapter.hpp"

namespace parlour::match {
namespace {

/// Aalina, the Oware engine.
class AalinaAdapter final : public EngineAdapter {
public:
    Rules with_defaults(const GameType& game, Rules rules) const override {
        if (game.name == "oware") {
            rules.repetitions = rules.repetitions.value_or(2);
        }
        return rules;
    }

    Result<void> check(const Entrant& entrant, const RuleSet& rules) const override {
        if (rules.name() != "abapa repetitions=2") {
            return fail(errors::bad_argument,
                        "proto=aalina plays only -game oware -variant abapa -repetitions 2, not {}",
                        rules.name());
        }
        return check_plain_limits(entrant);
    }

    bool takes_rule_options() const override { return false; }

    void take_seat(Conversation& engine, Seat seat) const override {
        engine.tell(protocol::SetOption{"EngineTurn", seat == Seat::p1 ? "south" : "north"});
    }

    Result<Answer> ask(Conversation& engine, const Question& question) const override {
        // It drops moves that stand apart, and on a clock it spends at least half a second.
        auto position = protocol::SetPosition::from(question.game.view(question.game.turn()));
        std::erase(position.moves, ' ');
        engine.tell(position);
        constexpr Milliseconds no_hurry = std::chrono::hours(1);
        engine.tell(protocol::Go{.depth = question.go.depth,
                                 .move_time = question.time_to_spend().value_or(no_hurry)});
        return await_best_move(engine, question);
    }
};

}  // namespace

const EngineAdapter& aalina_adapter() {
    static const AalinaAdapter adapter;
    return adapter;
}

}  // namespace parlour::match
