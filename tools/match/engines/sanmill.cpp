#include <algorithm>

#include "base/text.hpp"
#include "tools/match/engines/adapter.hpp"
#include "tools/match/engines/faults.hpp"

namespace parlour::match {
namespace {

/// Sanmill, the Merrills engine. To it a capture is a move of its own, by the same side: `g7 xb6`.
class SanmillAdapter final : public EngineAdapter {
public:
    Result<void> check(const Entrant& entrant, const Tournament& tournament) const override {
        if (tournament.game != "merrills") {
            return fail(errors::bad_argument, "proto=sanmill plays only -game merrills");
        }
        return check_plain_limits(entrant);
    }

    bool takes_positions() const override { return false; }

    /// Its full strength, under the same rules.
    std::vector<EngineOption> presets(const Rules& rules) const override {
        return {{"SkillLevel", "30"},
                {"DeveloperMode", "false"},
                {"DrawOnHumanExperience", "false"},
                {"Algorithm", "2"},
                {"MoveTimeMs", "0"},
                {"IDSEnabled", "true"},
                {"StrictFailurePolicy", "true"},
                {"StrictRefereeProfile", "mif-stable-moving-v1"},
                {"MayFly", rules.variant == "no_flying" ? "false" : "true"}};
    }

    Result<Answer> ask(Conversation& engine, const Question& question) const override {
        std::string actions;
        for (const char letter : join(question.game.moves())) {
            actions += letter == 'x' ? " x" : std::string(1, letter);
        }
        const auto time = question.time_to_spend();
        auto answer = ask_action(engine, question, actions, time, question.deadline);
        if (!answer || !must_capture(question.game, answer->move)) {
            return answer;
        }
        const auto tenth = time ? std::optional(std::max(*time / 10, Milliseconds(1))) : std::nullopt;
        answer->extra_time = tenth.value_or(Milliseconds{});
        const auto capture = ask_action(engine, question, actions + ' ' + answer->move, tenth,
                                        question.deadline + answer->extra_time);
        if (!capture) {
            return capture.error();
        }
        answer->move += capture->move;
        return answer;
    }

private:
    static bool must_capture(const Referee& game, const std::string& action) {
        return std::ranges::any_of(game.legal_moves(), [start = action + 'x'](const std::string& move) {
            return move.starts_with(start);
        });
    }

    /// It overshoots `movetime`, so we keep the time and stop it.
    static Result<Answer> ask_action(Conversation& engine, const Question& question,
                                     const std::string& actions, std::optional<Milliseconds> time,
                                     Deadline deadline) {
        constexpr std::int64_t deepest = 30;
        engine.tell(protocol::SetPosition{"startpos", actions});
        engine.tell(protocol::Go{.depth = question.go.depth.value_or(deepest)});
        auto answer = await_action(engine, question.game.turn(), time ? protocol::after(*time) : deadline);
        if (answer || answer.error().code != errors::hang || !time) {
            return answer;
        }
        engine.tell(protocol::Word::stop);
        answer = await_action(engine, question.game.turn(), deadline);
        if (!answer) {
            return answer;
        }
        // If the search had just ended, the `stop` brings a `bestmove none`, which this skips.
        engine.tell(protocol::Word::isready);
        const auto ready = engine.await("readyok", deadline);
        return ready ? answer : ready.error();
    }

    static Result<Answer> await_action(Conversation& engine, Seat mover, Deadline deadline) {
        // Its scores are from White's side, and a man is worth 5 where ours is 100.
        const std::int64_t scale = mover == Seat::p1 ? 20 : -20;
        for (;;) {
            const auto line = engine.hear(deadline);
            if (!line) {
                return line.error();
            }
            if (is_complaint(*line)) {
                return fail(errors::illegal_move, "it refused to move");
            }
            if (const auto start = line->find("bestmove "); start != std::string_view::npos) {
                Answer answer{std::get<protocol::BestMove>(protocol::parse_reply(line->substr(start))).move};
                answer.search.note(*line);
                answer.search.scale_score(scale);
                return answer;
            }
        }
    }
};

}  // namespace

const EngineAdapter& sanmill_adapter() {
    static const SanmillAdapter adapter;
    return adapter;
}

}  // namespace parlour::match
