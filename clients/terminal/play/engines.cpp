#include "clients/terminal/play/engines.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "clients/terminal/play/scores.hpp"

namespace parlour::terminal {
namespace {

using namespace std::chrono_literals;

/// Before each new start. A server needs a moment to come back.
constexpr std::array<protocol::Milliseconds, 3> restart_delays{0ms, 300ms, 1200ms};
constexpr auto longest_silence = 20s;
constexpr std::int64_t hint_nodes = 300'000;

/// Half of a hash, from which the seed of the deals cannot be worked back.
std::string seed_for(const Referee& game, Seat seat) {
    return fmt::format("{:08x}",
                       hash_combine(hash_text("engine " + game.setup().seed), index_of(seat)) >> 32);
}

/// For an answer that comes at once, so that no key is taken from whoever reads them next.
bool wait_regardless(const protocol::Info& /*progress*/) {
    return true;
}

bool linger(protocol::Milliseconds delay, const Watcher& watcher) {
    for (const auto deadline = protocol::after(delay); !protocol::has_passed(deadline);) {
        std::this_thread::sleep_for(10ms);
        if (!watcher({})) {
            return false;
        }
    }
    return true;
}

}  // namespace

Result<void> Engines::prepare(const Referee& game, Seat seat) {
    std::optional<EngineSession>& session = sessions_[index_of(seat)];
    if (session) {
        return {};
    }
    const Rules& rules = game.setup().rules;
    std::vector<protocol::SetOption> settings{
        {"Game", game_}, {"Variant", rules.variant}, {"Seed", seed_for(game, seat)}};
    if (rules.repetitions) {
        settings.push_back({"Repetitions", std::to_string(*rules.repetitions)});
    }
    auto opened = EngineSession::open(source_, settings, hooks_.watch);
    if (!opened) {
        return opened.error();
    }
    session.emplace(*std::move(opened));
    return {};
}

bool Engines::lacks_levels() const {
    return std::ranges::any_of(sessions_, [](const std::optional<EngineSession>& session) {
        return session && !session->has_option("Level");
    });
}

Result<Opinion> Engines::ask(const Referee& game, const Question& question) {
    Result<Opinion> opinion = ask_once(game, question);
    const std::string cause = opinion ? "" : opinion.error().message;
    for (const protocol::Milliseconds delay : restart_delays) {
        if (opinion || opinion.error().code == errors::abandoned) {
            break;
        }
        opinion =
            linger(delay, hooks_.watch) ? ask_once(game, question) : fail(errors::abandoned, "{}", cause);
    }
    if (opinion && !cause.empty()) {
        hooks_.restarted(cause);
    }
    if (!opinion && !cause.empty() && opinion.error().message != cause) {
        return fail(opinion.error().code, "{}, and then: {}", cause, opinion.error().message);
    }
    return opinion;
}

Result<Opinion> Engines::ask_once(const Referee& game, const Question& question) {
    const auto& [purpose, level, only_move] = question;
    if (const auto prepared = prepare(game, game.turn()); !prepared) {
        return prepared.error();
    }
    std::optional<EngineSession>& session = sessions_[index_of(game.turn())];
    session->stop();
    session->set_option("Level", std::to_string(level.number));
    session->set_option("MultiPV", "1");
    protocol::Go go{.search_moves = only_move};
    session->set_option("Variety", purpose == Purpose::play ? "50" : "0");
    session->set_option("OwnBook", purpose == Purpose::play && level.is_max() ? "true" : "false");
    if (purpose == Purpose::hint && !lacks_levels()) {
        go.nodes = hint_nodes;
    } else if (level.is_max() || lacks_levels()) {
        go.move_time = move_time_;
    }
    session->search(game.view(game.turn()), go);
    Opinion opinion;
    const auto take = [&](const protocol::Reply& reply) {
        if (const auto* const info = std::get_if<protocol::Info>(&reply); info != nullptr && info->score) {
            opinion.score = info->score;
        }
        const auto* const best = std::get_if<protocol::BestMove>(&reply);
        opinion.move = best != nullptr ? best->move : "";
        return best != nullptr;
    };
    auto answered = session->await(take, move_time_ + longest_silence, hooks_.watch);
    const std::unique_ptr<Referee> trial = game.clone();
    if (answered && !trial->play(opinion.move)) {
        answered = fail(errors::engine_failed, "chose {}, which is not a legal move", quote(opinion.move));
    }
    if (!answered) {
        session.reset();
        return Error{answered.error().code, name_of(source_) + " " + answered.error().message};
    }
    opinion.move = trial->moves().back();
    return opinion;
}

Result<int> Engines::appraise(const Referee& game, Seat seat, Level level) {
    const std::unique_ptr<Referee> ahead = game.clone();
    for (auto moves = ahead->legal_moves(); moves.size() == 1; moves = ahead->legal_moves()) {
        static_cast<void>(ahead->play(moves.front()));
    }
    if (const auto outcome = ahead->outcome()) {
        return outcome->winner == seat ? winning_score
                                       : -winning_score * static_cast<int>(outcome->winner.has_value());
    }
    const auto opinion = consult(*ahead, level);
    if (!opinion) {
        return opinion.error();
    }
    if (!opinion->score) {
        return fail(errors::engine_failed, "{} gave no score", name_of(source_));
    }
    return score_value(*opinion->score) * (ahead->turn() == seat ? 1 : -1);
}

std::optional<std::string> Engines::table_value(const Referee& game) {
    if (game.outcome() || !prepare(game, game.turn())) {
        return std::nullopt;
    }
    std::optional<EngineSession>& session = sessions_[index_of(game.turn())];
    const auto value = session->table_value(game.view(game.turn()), wait_regardless);
    if (!value) {
        session.reset();
    }
    return value ? *value : std::nullopt;
}

std::vector<std::string> Engines::take_table_faults() {
    std::vector<std::string> faults;
    for (const std::optional<EngineSession>& session : sessions_) {
        if (session) {
            std::ranges::copy_if(
                session->table_faults(), std::back_inserter(faults),
                [this](const std::string& fault) { return table_faults_.insert(fault).second; });
        }
    }
    return faults;
}

Result<bool> Engines::analyse(const Referee& game, Analysis& analysis) {
    Result<bool> changed = analyse_once(game, analysis);
    if (changed) {
        return changed;
    }
    sessions_[index_of(game.turn())].reset();
    if (std::exchange(analysis_has_failed_, true) || changed.error().code == errors::abandoned) {
        return changed;
    }
    return true;
}

Result<bool> Engines::analyse_once(const Referee& game, Analysis& analysis) {
    if (const auto prepared = prepare(game, game.turn()); !prepared) {
        return prepared.error();
    }
    EngineSession& session = *sessions_[index_of(game.turn())];
    bool changed = !session.is_searching();
    if (changed) {
        const auto value = session.table_value(game.view(game.turn()), wait_regardless);
        if (!value) {
            return Error{value.error().code, name_of(source_) + " " + value.error().message};
        }
        analysis.table_value = *value;
        session.set_option("Level", "0");
        session.set_option("MultiPV", std::to_string(analysis_lines));
        session.search(game.view(game.turn()), {.infinite = true});
    }
    // Bounded, so that a talkative engine cannot keep the keys waiting.
    for (int taken = 0; taken < 200; ++taken) {
        const auto reply = session.receive(0ms);
        if (!reply) {
            return Error{reply.error().code, name_of(source_) + " " + reply.error().message};
        }
        if (!*reply) {
            break;
        }
        const auto* const info = std::get_if<protocol::Info>(&**reply);
        const auto rank =
            static_cast<std::size_t>(info != nullptr && !info->pv.empty() ? info->multipv.value_or(1) : 0);
        if (rank >= 1 && rank <= analysis_lines) {
            analysis.lines.resize(std::max(analysis.lines.size(), rank));
            analysis.lines[rank - 1] = *info;
            changed = true;
        }
    }
    return changed;
}

void Engines::stop_analysis() {
    analysis_has_failed_ = false;
    for (std::optional<EngineSession>& session : sessions_) {
        if (session) {
            session->stop();
        }
    }
}

}  // namespace parlour::terminal
