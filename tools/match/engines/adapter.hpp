#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "games/referee.hpp"
#include "games/rule_set.hpp"
#include "protocol/replies.hpp"
#include "tools/match/engines/conversation.hpp"
#include "tools/match/engines/search_report.hpp"
#include "tools/match/plan/entrant.hpp"
#include "tools/match/plan/tournament.hpp"

namespace parlour::match {

/// A request for the move of the seat whose turn it is.
struct Question {
    const Referee& game;
    protocol::Go go;
    /// An answer after this is a forfeit.
    Deadline deadline;
    /// Whether to parse `info` lines, which only adjudication and the PGN's comments need.
    bool wants_info = false;

    /// The time to give an engine that cannot manage a clock itself, if there is any time limit.
    std::optional<Milliseconds> time_to_spend() const;
};

struct Answer {
    /// A whole turn, not yet known to be legal.
    std::string move;
    SearchReport search;
    /// The last error that the engine reported while it thought.
    std::string complaint;
    /// Time that the adapter granted beyond the move time.
    Milliseconds extra_time{};
};

/// How to talk to one kind of engine. The defaults are UCI's.
class EngineAdapter {
public:
    EngineAdapter() = default;
    EngineAdapter(const EngineAdapter&) = delete;
    EngineAdapter& operator=(const EngineAdapter&) = delete;
    virtual ~EngineAdapter() = default;

    virtual protocol::Dialect dialect() const { return protocol::Dialect::uci; }
    /// The rules, with the engine's only choice for what the user left unset.
    virtual Rules with_defaults(const GameType& /*game*/, Rules rules) const { return rules; }
    /// Refuses rules and limits that the engine would get wrong in silence.
    virtual Result<void> check(const Entrant& entrant, const RuleSet& rules) const;
    /// Whether it learns the rules from the options `Variant` and `Rules`, and not from `presets`.
    virtual bool takes_rule_options() const { return true; }
    /// Whether it reads set-up positions as we write them.
    virtual bool takes_positions() const { return true; }
    /// Options that are sent before the user's own.
    virtual std::vector<EngineOption> presets(const RuleSet& rules) const;
    virtual void take_seat(Conversation& engine, Seat seat) const;
    virtual Result<Answer> ask(Conversation& engine, const Question& question) const;

protected:
    /// For an engine that needs a time or a depth, and keeps to neither `nodes` nor `searchmoves`.
    static Result<void> check_plain_limits(const Entrant& entrant);
    static Result<Answer> await_best_move(Conversation& engine, const Question& question);
};

const EngineAdapter& adapter_for(Proto proto);
const EngineAdapter& aalina_adapter();
const EngineAdapter& sanmill_adapter();

/// The `position` command for the seat whose turn it is.
std::string position_line(const Referee& game);

/// Whether a line reports an error, in any of the ways that engines have.
bool is_complaint(std::string_view line);

}  // namespace parlour::match
