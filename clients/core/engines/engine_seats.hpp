#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "clients/core/engines/engine_session.hpp"
#include "clients/core/engines/question.hpp"
#include "games/registry.hpp"

namespace parlour::errors {
inline constexpr ErrorCode engine_unsuited{"engine_unsuited"};
}  // namespace parlour::errors

namespace parlour::core {

struct EngineSettings {
    protocol::Endpoint endpoint;
    /// For level `max`, and for an engine that has no levels. By default it is a second, or as the clocks
    /// allow.
    std::optional<Milliseconds> move_time;
};

/// The engines of one game, which are asked and later answer, one question at a time. Each seat has a session
/// of its own, so that no engine learns two hands. One that fails is started again.
class EngineSeats {
public:
    /// The engines' own seeds come from `seed`.
    EngineSeats(EngineSettings settings, const GameType& type, std::string seed, TimeSource time)
        : settings_(std::move(settings)), type_(&type), seed_(std::move(seed)), time_(std::move(time)) {}

    /// It takes the place of any question that is still open.
    void ask(Question question);
    void withdraw();
    /// Takes what the engine has said. Gives the answer once it is whole, or why there will be none.
    std::optional<Result<Answer>> poll();
    /// The answer so far.
    const Answer& progress() const { return answer_; }
    /// `poll` has news when one of these can be read. It must also be called well within `longest_poll_gap`.
    std::vector<int> descriptors() const;

    /// Whether an engine that has been greeted has no `Level`, and so is given a time at every level.
    bool lacks_levels() const;
    /// Why engines have had to be started again, since the last call.
    std::vector<std::string> take_restarts();
    /// What the engines have said of bad table files, each once.
    std::vector<std::string> take_table_faults();

private:
    /// The open question, and how the present try at it stands.
    struct Attempt {
        Question question;
        Milliseconds polled_at;
        Milliseconds starts_at{0};
        /// Since the engine last had news.
        Milliseconds silence{0};
        bool is_sent = false;
        std::size_t failures = 0;
        std::string first_failure;
    };

    std::optional<EngineSession>& session() { return sessions_[index_of(attempt_->question.seat)]; }
    /// Refuses an engine that cannot be told the rules, or the rating.
    Result<void> check_rules();
    void set_strength();
    /// These three say whether the answer is whole.
    Result<bool> converse(Milliseconds now);
    bool send_question();
    Result<bool> hear(const protocol::Reply& reply);
    void note_info(const protocol::Info& info);
    protocol::Go limits() const;
    Milliseconds patience() const;
    /// None if there will be another try.
    std::optional<Error> fail_attempt(const Error& error, Milliseconds now);

    EngineSettings settings_;
    const GameType* type_;
    std::string seed_;
    TimeSource time_;
    std::array<std::optional<EngineSession>, max_seats> sessions_;
    std::optional<Attempt> attempt_;
    Answer answer_;
    std::vector<std::string> restarts_;
    std::set<std::string> known_table_faults_;
    std::vector<std::string> new_table_faults_;
};

}  // namespace parlour::core
