#include "tools/match/engines/adapter.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {
namespace {

class UgiAdapter final : public EngineAdapter {
public:
    protocol::Dialect dialect() const override { return protocol::Dialect::ugi; }
};

}  // namespace

std::optional<Milliseconds> Question::time_to_spend() const {
    const protocol::SeatClock& clock = go.clocks[index_of(game.turn())];
    if (!clock.time) {
        return go.move_time;
    }
    constexpr std::int64_t usual_moves_left = 30;
    const Milliseconds share =
        *clock.time / go.moves_to_go.value_or(usual_moves_left) + clock.increment.value_or(Milliseconds{});
    return std::max(std::min(share, *clock.time / 2), Milliseconds(1));
}

Result<void> EngineAdapter::check(const Entrant& /*entrant*/, const RuleSet& /*rules*/) const {
    return {};
}

std::vector<EngineOption> EngineAdapter::presets(const RuleSet& /*rules*/) const {
    return {};
}

void EngineAdapter::take_seat(Conversation& /*engine*/, Seat /*seat*/) const {}

Result<Answer> EngineAdapter::ask(Conversation& engine, const Question& question) const {
    engine.say(position_line(question.game));
    engine.tell(question.go);
    return await_best_move(engine, question);
}

Result<void> EngineAdapter::check_plain_limits(const Entrant& entrant) {
    if (entrant.limits.nodes || entrant.is_told_legal_moves || !entrant.limits.ends_a_search()) {
        return fail(errors::bad_argument,
                    "proto={} needs st=, tc= or depth=, and takes neither nodes= nor legal=on",
                    proto_names[static_cast<std::size_t>(entrant.proto)]);
    }
    return {};
}

Result<Answer> EngineAdapter::await_best_move(Conversation& engine, const Question& question) {
    Answer answer;
    for (;;) {
        const auto line = engine.hear(question.deadline);
        if (!line) {
            return line.error();
        }
        if (first_word(*line) == "bestmove") {
            answer.move = std::get<protocol::BestMove>(protocol::parse_reply(*line)).move;
            return answer;
        }
        if (is_complaint(*line)) {
            answer.complaint = *line;
        } else if (question.wants_info) {
            answer.search.note(*line);
        }
    }
}

const EngineAdapter& adapter_for(Proto proto) {
    static const EngineAdapter uci;
    static const UgiAdapter ugi;
    switch (proto) {
    case Proto::ugi:
        return ugi;
    case Proto::aalina:
        return aalina_adapter();
    case Proto::sanmill:
        return sanmill_adapter();
    case Proto::uci:
        break;
    }
    return uci;
}

std::string position_line(const Referee& game) {
    std::string line = "position " + game.view(game.turn());
    // A bot may have no `Variant` option, so the view names the variant even when it is the default.
    if (line.starts_with("position view ") && line.find(" variant ") == std::string::npos) {
        line.insert(std::min(line.find(" moves"), line.size()),
                    " variant " + game.setup().rules.variant.value());
    }
    return line;
}

bool is_complaint(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>(
        {"error", "invalid", "no such option", "unknown option", "unsupported", "sanmill_error"});
    constexpr std::string_view remark = "info string ";
    line = trim(line.starts_with(remark) ? line.substr(remark.size()) : line);
    return std::ranges::any_of(openings, [line](std::string_view opening) {
        return equal_ignoring_case(line.substr(0, opening.size()), opening);
    });
}

}  // namespace parlour::match
