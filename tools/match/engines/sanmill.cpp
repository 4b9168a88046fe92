#include <algorithm>

#include "base/text.hpp"
#include "tools/match/engines/adapter.hpp"
#include "tools/match/engines/faults.hpp"
#include "tools/match/engines/sanmill_rules.hpp"

namespace parlour::match {
namespace {

/// Sanmill, the Merrills engine. To it a capture is a move of its own, by the same side: `g7 xb6`.
class SanmillAdapter final : public EngineAdapter {
public:
    Result<void> check(const Entrant& entrant, const RuleSet& rules) const override {
        const auto options = sanmill_rule_options(rules);
        return options ? check_plain_limits(entrant) : options.error();
    }

    bool takes_rule_options() const override { return false; }
    bool takes_positions() const override { return false; }

    /// Its full strength, under the same rules.
    std::vector<EngineOption> presets(const RuleSet& rules) const override {
        std::vector<EngineOption> options{{"SkillLevel", "30"},
                                          {"DeveloperMode", "false"},
                                          {"DrawOnHumanExperience", "false"},
                                          {"Algorithm", "2"},
                                          {"MoveTimeMs", "0"},
                                          {"IDSEnabled", "true"},
                                          {"StrictFailurePolicy", "true"},
                                          {"StrictRefereeProfile", "mif-stable-moving-v1"}};
        std::ranges::move(*sanmill_rule_options(rules), std::back_inserter(options));
        return options;
    }

    Result<Answer> ask(Conversation& engine, const Question& question) const override {
        const std::string before = join(sanmill_actions(question.game));
        const auto time = question.time_to_spend();
        auto answer = ask_action(engine, question, before, time, question.deadline);
        if (!answer) {
            return answer;
        }
        const auto tenth = time ? std::optional(std::max(*time / 10, Milliseconds(1))) : std::nullopt;
        std::vector actions{answer->move};
        for (auto moves = completions(question.game, actions); !moves.empty();
             moves = completions(question.game, actions)) {
            // It stops at the capture that wins, where we go on to take the second man.
            if (actions.size() > 1 && is_won_by_each(question.game, moves)) {
                answer->move = moves.front();
                break;
            }
            answer->extra_time += tenth.value_or(Milliseconds{});
            const auto capture = ask_action(engine, question, before + ' ' + join(actions), tenth,
                                            question.deadline + answer->extra_time);
            if (!capture) {
                return capture.error();
            }
            answer->move += capture->move;
            actions.push_back(capture->move);
        }
        return answer;
    }

private:
    /// The legal moves that have these actions, and a capture more.
    static std::vector<std::string> completions(const Referee& game,
                                                const std::vector<std::string>& actions) {
        std::vector<std::string> moves = game.legal_moves();
        std::erase_if(moves, [&actions](const std::string& move) {
            const std::vector<std::string> whole = split_captures(move);
            const auto is_part = [&whole](const std::string& action) {
                return std::ranges::count(whole, action) > 0;
            };
            return whole.size() <= actions.size() || whole.front() != actions.front() ||
                   !std::ranges::all_of(actions, is_part);
        });
        return moves;
    }

    static bool is_won_by_each(const Referee& game, const std::vector<std::string>& moves) {
        return std::ranges::all_of(moves, [&game](const std::string& move) {
            const auto after = game.clone();
            return after->play(move) && after->outcome() && after->outcome()->winner == game.turn();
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
