#include "clients/core/engines/engine_seats.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "clients/core/engines/rule_options.hpp"

namespace parlour::core {
namespace {

using namespace std::chrono_literals;
using QuestionKind = Question::Kind;

/// Before each new start. A server needs a moment to come back.
constexpr std::array<Milliseconds, 3> restart_delays{0ms, 300ms, 1200ms};
constexpr Milliseconds longest_silence = 20s;
constexpr Milliseconds default_move_time = 1s;
constexpr int bots_variety = 50;

bool needs_search(QuestionKind kind) {
    return kind != QuestionKind::greeting && kind != QuestionKind::book && kind != QuestionKind::table;
}

std::vector<RuleOption> rule_options_for(const GameType& type, const Question& question) {
    return rule_options(*RuleSet::of(type, question.game->setup().rules));
}

std::vector<protocol::SetOption> session_options(const GameType& type, const Question& question,
                                                 const std::string& seed) {
    // Half of a hash, from which the seed of the deals cannot be worked back.
    const std::uint64_t own_seed = hash_combine(hash_text("engine " + seed), index_of(question.seat)) >> 32;
    std::vector<protocol::SetOption> options{{"Game", std::string(type.name)}};
    for (const RuleOption& option : rule_options_for(type, question)) {
        options.push_back({option.name, option.value});
    }
    options.push_back({"Seed", fmt::format("{:08x}", own_seed)});
    return options;
}

}  // namespace

void EngineSeats::ask(Question question) {
    withdraw();
    attempt_ = {std::move(question), time_()};
}

void EngineSeats::withdraw() {
    if (attempt_ && attempt_->is_sent) {
        session()->abandon();
    }
    attempt_.reset();
    answer_ = {};
}

std::optional<Result<Answer>> EngineSeats::poll() {
    const Milliseconds now = time_();
    if (!attempt_ || now < attempt_->starts_at) {
        return std::nullopt;
    }
    attempt_->silence += std::min(now - std::exchange(attempt_->polled_at, now), longest_poll_gap);
    const Result<bool> is_whole = converse(now);
    if (!is_whole) {
        return fail_attempt(is_whole.error(), now);
    }
    if (!*is_whole) {
        return std::nullopt;
    }
    if (attempt_->failures > 0) {
        restarts_.push_back(attempt_->first_failure);
    }
    attempt_.reset();
    return answer_;
}

std::vector<int> EngineSeats::descriptors() const {
    const bool is_open = attempt_ && sessions_[index_of(attempt_->question.seat)];
    return is_open ? sessions_[index_of(attempt_->question.seat)]->descriptors() : std::vector<int>();
}

bool EngineSeats::lacks_levels() const {
    return std::ranges::any_of(sessions_, [](const std::optional<EngineSession>& each) {
        return each && each->is_ready() && !each->has_option("Level");
    });
}

std::vector<std::string> EngineSeats::take_restarts() {
    return std::exchange(restarts_, {});
}

std::vector<std::string> EngineSeats::take_table_faults() {
    return std::exchange(new_table_faults_, {});
}

Result<bool> EngineSeats::converse(Milliseconds now) {
    if (!session()) {
        session().emplace(settings_.endpoint, session_options(*type_, attempt_->question, seed_));
    }
    // Bounded, so that a talkative engine cannot keep the client from its other work.
    for (int taken = 0; taken < 200; ++taken) {
        if (session()->is_ready() && !attempt_->is_sent) {
            if (const auto suited = check_rules(); !suited) {
                return suited.error();
            }
            if (send_question()) {
                return true;
            }
        }
        const auto reply = session()->receive(now);
        if (!reply) {
            return reply.error();
        }
        if (!*reply) {
            break;
        }
        if (auto is_whole = hear(**reply); !is_whole || *is_whole) {
            return is_whole;
        }
    }
    if (attempt_->question.kind != QuestionKind::analysis && attempt_->silence > patience()) {
        return session()->failure(fmt::format("gave no answer in {} s", patience() / 1s));
    }
    return false;
}

Result<void> EngineSeats::check_rules() {
    if (attempt_->question.level.elo && !session()->has_option("UCI_Elo")) {
        return fail(errors::engine_unsuited, "{}",
                    session()->failure("cannot play at a rating: it has no option UCI_Elo").message);
    }
    for (const RuleOption& option : rule_options_for(*type_, attempt_->question)) {
        if (option.is_needed && !session()->has_option(option.name)) {
            const Error lack = session()->failure(fmt::format(
                "cannot play by these rules: it has no option {} to set to {}", option.name, option.value));
            return fail(errors::engine_unsuited, "{}", lack.message);
        }
    }
    return {};
}

void EngineSeats::set_strength() {
    const Question& question = attempt_->question;
    EngineSession& engine = *session();
    const bool is_bot = question.kind == QuestionKind::move;
    engine.set_option("Level", std::to_string(question.level.number));
    engine.set_option("UCI_LimitStrength", question.level.elo ? "true" : "false");
    if (question.level.elo) {
        engine.set_number("UCI_Elo", *question.level.elo);
    }
    engine.set_number("MultiPV", static_cast<std::int64_t>(question.lines));
    // A rated opponent varies its play by itself, and was rated with no more.
    engine.set_option("Variety", std::to_string(is_bot && !question.level.elo ? bots_variety : 0));
    engine.set_option("OwnBook", is_bot && question.level.is_max() ? "true" : "false");
    for (const char* const name : {"UCI_ShowWDL", "UCI_AnalyseMode"}) {
        engine.set_option(name, is_bot ? "false" : "true");
    }
}

bool EngineSeats::send_question() {
    const Question& question = attempt_->question;
    EngineSession& engine = *session();
    // Only an engine of several games is likely to know the queries, and only a recent one that of the book.
    const bool asks_book =
        question.kind == QuestionKind::book && engine.has_option("Game") && engine.has_option("UCI_ShowWDL");
    const bool asks_tables = engine.has_option("Game") && (question.kind == QuestionKind::study ||
                                                           question.kind == QuestionKind::analysis ||
                                                           question.kind == QuestionKind::table);
    const bool searches = needs_search(question.kind);
    if (!asks_book && !asks_tables && !searches) {
        return true;
    }
    if (searches) {
        set_strength();
    }
    if (question.kind == QuestionKind::study) {
        engine.clear_hash();
    }
    engine.set_position(question.game->view(question.seat));
    if (asks_book || asks_tables) {
        engine.query(asks_book ? protocol::Topic::book : protocol::Topic::table);
    }
    if (searches) {
        engine.go(limits());
    }
    attempt_->is_sent = true;
    attempt_->silence = {};
    return false;
}

Result<bool> EngineSeats::hear(const protocol::Reply& reply) {
    constexpr std::size_t most_faults = 1000;
    constexpr std::size_t longest_fault = 8192;
    if (const auto* const remark = std::get_if<protocol::Remark>(&reply);
        remark != nullptr && remark->code == protocol::bad_table_warning &&
        known_table_faults_.size() < most_faults) {
        if (const auto [fault, is_new] =
                known_table_faults_.insert(printable(remark->text.substr(0, longest_fault)));
            is_new) {
            new_table_faults_.push_back(*fault);
        }
    }
    if (!attempt_->is_sent) {
        return false;
    }
    if (const auto* const info = std::get_if<protocol::Info>(&reply)) {
        note_info(*info);
    } else if (const auto* const response = std::get_if<protocol::Response>(&reply)) {
        const auto text = response->text == "none" ? std::nullopt : std::optional(printable(response->text));
        if (attempt_->question.kind == QuestionKind::book) {
            answer_.book_moves = type_->split_moves(text.value_or(""));
        } else {
            answer_.table_value = text;
        }
    } else if (const auto* const best = std::get_if<protocol::BestMove>(&reply)) {
        const std::unique_ptr<Referee> trial = attempt_->question.game->clone();
        if (!trial->play(best->move)) {
            return session()->failure(fmt::format("chose {}, which is not a legal move", quote(best->move)));
        }
        answer_.move = trial->moves().back();
        return true;
    }
    return !needs_search(attempt_->question.kind) && std::holds_alternative<protocol::Done>(reply);
}

void EngineSeats::note_info(const protocol::Info& info) {
    attempt_->silence = {};
    // A line may have any of these figures without the others.
    answer_.depth = info.depth ? info.depth : answer_.depth;
    answer_.nodes = info.nodes ? info.nodes : answer_.nodes;
    const auto rank = static_cast<std::size_t>(info.multipv.value_or(1));
    answer_.score = info.score && rank == 1 ? info.score : answer_.score;
    if (!info.pv.empty() && rank >= 1 && rank <= attempt_->question.lines) {
        answer_.lines.resize(std::max(answer_.lines.size(), rank));
        answer_.lines[rank - 1] = info;
    }
}

protocol::Go EngineSeats::limits() const {
    const Question& question = attempt_->question;
    protocol::Go go{.clocks = question.clocks, .search_moves = question.only_moves};
    if (question.kind == QuestionKind::analysis) {
        go.infinite = true;
    } else if (question.nodes && question.level.is_max() && !lacks_levels()) {
        go.nodes = question.nodes;
    } else if (question.level.is_max() || lacks_levels()) {
        go.move_time = question.clocks.front().time ? settings_.move_time
                                                    : settings_.move_time.value_or(default_move_time);
    }
    return go;
}

Milliseconds EngineSeats::patience() const {
    const Question& question = attempt_->question;
    const Milliseconds allowed = settings_.move_time.value_or(
        question.clocks[index_of(question.seat)].time.value_or(default_move_time));
    return longest_silence + (attempt_->is_sent ? allowed : 0ms);
}

std::optional<Error> EngineSeats::fail_attempt(const Error& error, Milliseconds now) {
    session().reset();
    answer_ = {};
    Attempt failed = *std::exchange(attempt_, std::nullopt);
    const std::string first = failed.failures == 0 ? error.message : failed.first_failure;
    const bool is_worth_retrying =
        error.code != errors::engine_unsuited && failed.question.kind != QuestionKind::greeting;
    if (is_worth_retrying && failed.failures < restart_delays.size()) {
        attempt_ = {.question = std::move(failed.question),
                    .polled_at = now,
                    .starts_at = now + restart_delays[failed.failures],
                    .failures = failed.failures + 1,
                    .first_failure = first};
        return std::nullopt;
    }
    return first == error.message ? error : fail(error.code, "{}, and then: {}", first, error.message);
}

}  // namespace parlour::core
