#include "tools/match/play/runner.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "system/process.hpp"
#include "tools/match/plan/tables.hpp"
#include "tools/match/play/exhaustion.hpp"
#include "tools/match/play/game.hpp"
#include "tools/match/play/progress.hpp"

namespace parlour::match {
namespace {

/// Hands games to the workers, each of which has a thread and its own engines, and takes the results back.
class Dispatcher {
public:
    explicit Dispatcher(const Run& run)
        : run_(run),
          schedule_(run.plan.tournament, run.ledger.extent()),
          next_(schedule_.first()),
          progress_(run.ledger, run.pace.rating_interval) {}

    Result<void> run(Roster started) {
        std::vector<std::jthread> threads;
        halt_on_exception([&] {
            std::unique_lock lock(mutex_);
            const auto workers = std::min<std::int64_t>(run_.pace.concurrency, run_.ledger.games_left());
            // Engines that are running already could not follow a thread to its processors.
            threads.emplace_back(
                &Dispatcher::work, this, 0,
                run_.pace.processors.empty() ? std::move(started) : Roster(run_.plan, {run_.log, run_.halt}));
            for (busy_workers_ = 1; busy_workers_ < workers; ++busy_workers_) {
                threads.emplace_back(&Dispatcher::work, this, busy_workers_,
                                     Roster(run_.plan, {run_.log, run_.halt}));
            }
            watch(lock);
        });
        threads.clear();
        if (exception_) {
            return catch_exhaustion([this]() -> Result<void> { std::rethrow_exception(exception_); });
        }
        if (status_ && !run_.ledger.is_finished() && !is_time_up_) {
            return fail(errors::halted, "stopped");
        }
        return status_;
    }

private:
    struct Fixture {
        GameId id;
        Opening opening;
    };

    /// It allocates nothing, since the exception may be that there is no memory.
    template <typename Step>
    void halt_on_exception(Step step) {
        try {
            step();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            exception_ = exception_ ? exception_ : std::current_exception();
            run_.halt.request();
        }
    }

    void watch(std::unique_lock<std::mutex>& lock) {
        using std::chrono::seconds;
        const Deadline end = run_.pace.most_time ? protocol::after(*run_.pace.most_time) : protocol::never;
        Deadline next_sync = protocol::after(seconds(5));
        while (!idle_.wait_for(lock, Milliseconds(200), [this] { return busy_workers_ == 0; })) {
            progress_.tick();
            if (protocol::has_passed(end) && !run_.halt.is_requested()) {
                is_time_up_ = true;
                run_.halt.request();
            }
            if (run_.journal != nullptr && protocol::has_passed(next_sync)) {
                lock.unlock();
                run_.journal->sync();
                lock.lock();
                next_sync = protocol::after(seconds(5));
            }
        }
    }

    /// As many as the engine with the most threads needs. A game's engines take turns, so they share them.
    void take_processors(std::size_t worker) const {
        const std::vector<int>& all = run_.pace.processors;
        std::size_t threads = 1;
        for (const Entrant& entrant : run_.plan.entrants) {
            threads = std::max(
                threads, parse_integer<std::size_t>(entrant.option("Threads").value_or("")).value_or(1));
        }
        std::vector<int> own;
        while (own.size() < std::min(threads, all.size())) {
            own.push_back(all[(worker * threads + own.size()) % all.size()]);
        }
        if (!own.empty()) {
            keep_thread_on(own);
        }
    }

    void work(std::size_t worker, Roster roster) {
        halt_on_exception([&] {
            take_processors(worker);
            play_fixtures(roster);
        });
        const std::scoped_lock lock(mutex_);
        --busy_workers_;
        idle_.notify_one();
    }

    void play_fixtures(Roster& roster) {
        for (bool is_first = true; const auto fixture = take_fixture(); is_first = false) {
            if (!is_first && run_.pace.wait.count() > 0) {
                run_.halt.comes_within(run_.pace.wait);
            }
            auto game =
                play_fairly(run_.plan, fixture->id, fixture->opening, roster, run_.comments, run_.halt);
            if (const auto same = check_tables_unchanged(run_.plan); !same) {
                game = same.error();
            }
            const std::scoped_lock lock(mutex_);
            --games_in_play_;
            const Result<void> recorded = game ? record(std::move(*game)) : game.error();
            note(recorded);
        }
    }

    std::optional<Fixture> take_fixture() {
        const std::scoped_lock lock(mutex_);
        for (; !run_.halt.is_requested() && !run_.ledger.is_finished() && schedule_.contains(next_);
             next_ = schedule_.after(next_)) {
            if (!run_.ledger.wants(next_)) {
                continue;
            }
            auto opening = run_.openings.of_round(next_.round);
            const auto ready = run_.journal != nullptr ? run_.journal->keep_room() : Result<void>();
            if (!opening || !ready) {
                note(opening ? ready : opening.error());
                break;
            }
            ++games_in_play_;
            return Fixture{std::exchange(next_, schedule_.after(next_)), *std::move(opening)};
        }
        return std::nullopt;
    }

    Result<void> record(PlayedGame game) {
        if (const auto& forfeit = game.forfeit) {
            const std::string& name = run_.plan.entrants[game.seating[index_of(forfeit->seat)]].name;
            const std::string text = fmt::format("game {} of round {} ({}): {}", game.id.number,
                                                 game.id.round, game.reason, forfeit->detail);
            progress_.say(fmt::format("{} forfeits {}", name, text));
            run_.log.write(name, "forfeits", text);
        }
        if (auto kept = run_.journal != nullptr ? run_.journal->append(game) : Result<void>(); !kept) {
            return kept;
        }
        if (auto counted = run_.ledger.add(std::move(game)); !counted) {
            return counted;
        }
        progress_.after_game();
        if (run_.ledger.is_finished() && games_in_play_ > 0) {
            run_.halt.request();
        }
        return run_.log.status();
    }

    /// The first failure ends the run.
    void note(const Result<void>& result) {
        if (!result && result.error().code != errors::halted && status_) {
            status_ = result;
            run_.halt.request();
        }
    }

    const Run& run_;
    Schedule schedule_;

    std::mutex mutex_;
    std::condition_variable idle_;
    GameId next_;
    Progress progress_;
    int busy_workers_ = 0;
    int games_in_play_ = 0;
    bool is_time_up_ = false;
    Result<void> status_;
    std::exception_ptr exception_;
};

}  // namespace

Result<void> play_games(const Run& run, Roster started) {
    return Dispatcher(run).run(std::move(started));
}

}  // namespace parlour::match
