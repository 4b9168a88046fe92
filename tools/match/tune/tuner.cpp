#include "tools/match/tune/tuner.hpp"

#include <algorithm>
#include <cstdio>
#include <mutex>

#include "base/text.hpp"
#include "system/workers.hpp"

namespace parlour::match {

Tuner::Tuner(const Plan& plan, const TuningPlan& tuning, int concurrency, Log& log, Halt& halt)
    : tuning_(tuning),
      halt_(halt),
      spsa_(tuning.parameters, tuning.rounds, plan.tournament.seed),
      history_{{0, spsa_.values()}} {
    while (std::ssize(pairs_) < std::min(concurrency, tuning.batch)) {
        pairs_.emplace_back(plan, tuning.parameters, EngineContext{log, halt});
    }
}

Result<void> Tuner::run(Openings& openings, TuningJournal& journal) {
    constexpr std::chrono::seconds progress_interval(10);
    Deadline next_progress = protocol::after(progress_interval);
    for (std::int32_t done = 0; done < tuning_.rounds;) {
        std::vector<Round> batch;
        while (std::ssize(batch) < tuning_.batch && done < tuning_.rounds) {
            auto opening = openings.of_round(++done);
            if (!opening) {
                return opening.error();
            }
            const auto earlier = journal.earlier_leads().find(done);
            batch.push_back(
                {spsa_.trial(done), *std::move(opening),
                 earlier == journal.earlier_leads().end() ? std::nullopt : std::optional(earlier->second)});
        }
        if (auto played = play(batch, journal); !played) {
            return played;
        }
        for (const Round& round : batch) {
            spsa_.learn(round.trial, round.lead.value());
        }
        history_.push_back({done, spsa_.values()});
        if (protocol::has_passed(next_progress)) {
            next_progress = protocol::after(progress_interval);
            std::vector<std::string> values(tuning_.parameters.size());
            std::ranges::transform(spsa_.values(), values.begin(),
                                   [](double value) { return fmt::format("{:.4g}", value); });
            fmt::print(stderr, "Round {} of {}: {}\n", done, tuning_.rounds, join(values));
        }
    }
    return {};
}

Result<void> Tuner::play(std::vector<Round>& batch, TuningJournal& journal) {
    std::mutex mutex;
    auto next = batch.begin();
    Result<void> status;
    const auto work = [&](std::size_t pair) {
        std::unique_lock lock(mutex);
        while (status && next != batch.end()) {
            Round& round = *next++;
            if (round.lead) {
                continue;
            }
            lock.unlock();
            const Result<double> lead = pairs_[pair].play(round.trial, round.opening);
            lock.lock();
            const Result<void> kept = lead ? journal.append(round.trial.round, *lead) : lead.error();
            if (kept) {
                round.lead = *lead;
            } else if (status) {
                status = kept;
                halt_.request();
            }
        }
    };
    Workers{static_cast<int>(pairs_.size())}.share(pairs_.size(), work);
    return status;
}

}  // namespace parlour::match
