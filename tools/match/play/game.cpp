#include "tools/match/play/game.hpp"

#include <algorithm>
#include <thread>

#include "base/text.hpp"
#include "tools/match/engines/faults.hpp"
#include "tools/match/plan/seeds.hpp"
#include "tools/match/play/adjudicator.hpp"
#include "tools/match/play/annotator.hpp"
#include "tools/match/play/seat_timer.hpp"

namespace parlour::match {
namespace {

class GameInPlay {
public:
    GameInPlay(const Plan& plan, GameId id, std::unique_ptr<Referee> referee, Roster& roster,
               const std::optional<CommentFields>& comments)
        : plan_(plan),
          roster_(roster),
          referee_(std::move(referee)),
          adjudicator_(plan.adjudication, referee_->seats()),
          record_{.id = id,
                  .seating = plan.tournament.seating(id),
                  .position = referee_->setup().position,
                  .seed = referee_->setup().seed} {
        if (comments) {
            annotator_.emplace(plan, record_.seating, referee_->moves().size(), *comments);
        }
    }

    Result<PlayedGame> play() {
        if (const auto seated = seat_engines(); !seated) {
            return seated.error();
        }
        for (std::size_t index = 0; index < seated_.size(); ++index) {
            const Seat seat = seat_at(index);
            const auto ready =
                seated_[index].engine->new_game(seat, engine_seed(plan_.tournament.seed, record_.id, seat));
            if (!ready) {
                return forfeit(seat, ready.error());
            }
        }
        for (;;) {
            const Seat seat = referee_->turn();
            const auto answer = take_turn(seat);
            if (!answer) {
                return forfeit(seat, answer.error());
            }
            auto outcome = referee_->outcome();
            if (!outcome) {
                outcome =
                    adjudicator_.after_move(seat, answer->search.score(), std::ssize(referee_->moves()));
            }
            if (outcome) {
                return finish(std::move(outcome->places), outcome->reason);
            }
        }
    }

private:
    struct SeatedEngine {
        Roster::Key key;
        Engine* engine;
        SeatTimer timer;
    };

    Result<void> seat_engines() {
        for (const std::size_t entrant : record_.seating) {
            const auto sessions = std::ranges::count_if(
                seated_, [&](const SeatedEngine& player) { return player.key.entrant == entrant; });
            const Roster::Key key{entrant, static_cast<std::size_t>(sessions)};
            const auto engine = roster_.get(key);
            if (!engine) {
                return engine.error();
            }
            seated_.push_back({key, *engine, SeatTimer(plan_.entrants[entrant].limits)});
        }
        return {};
    }

    Result<Answer> take_turn(Seat seat) {
        SeatedEngine& player = seated_[index_of(seat)];
        protocol::Go go = player.timer.go();
        if (player.timer.reading().time) {
            std::ranges::transform(seated_, go.clocks.begin(),
                                   [](const SeatedEngine& each) { return each.timer.reading(); });
        }
        const auto allowance = player.timer.allowance();
        const Deadline start = std::chrono::steady_clock::now();
        const bool wants_info = annotator_ || adjudicator_.needs_scores();
        auto answer = player.engine->ask({*referee_, std::move(go), start + allowance, wants_info});
        const auto used = std::chrono::steady_clock::now() - start;

        const bool is_silent = !answer && answer.error().code == errors::hang;
        if (is_silent || (answer && !player.timer.spend(used, answer->extra_time))) {
            return fail(player.timer.is_timed() ? errors::out_of_time : errors::hang,
                        "it did not move within {} ms", std::chrono::round<Milliseconds>(allowance).count());
        }
        if (answer && annotator_) {
            annotator_->note(referee_->moves().size(), answer->search, used, player.timer.reading().time);
        }
        if (const auto played = answer ? referee_->play(answer->move) : Result<void>(); !played) {
            return fail(errors::illegal_move, "it played {} ({}: {}){}", quote(answer->move),
                        played.error().code.name, played.error().message,
                        answer->complaint.empty() ? "" : " after saying " + quote(answer->complaint));
        }
        return answer;
    }

    Result<PlayedGame> forfeit(Seat seat, const Error& fault) {
        if (fault.code == errors::halted) {
            return fault;
        }
        const SeatedEngine& player = seated_[index_of(seat)];
        record_.forfeit = {seat, fault.message + player.engine->conversation().last_words()};
        roster_.dismiss(player.key);
        if (const auto resigned = referee_->resign(seat); !resigned) {
            return resigned.error();
        }
        return finish(referee_->outcome()->places, fault.code.name);
    }

    PlayedGame finish(std::vector<int> places, std::string_view reason) {
        record_.moves = join(referee_->moves());
        record_.places = std::move(places);
        record_.reason = reason;
        if (annotator_) {
            record_.commentary = annotator_->finish(referee_->moves().size());
        }
        for (const SeatedEngine& player : seated_) {
            if (plan_.entrants[player.key.entrant].restarts_each_game) {
                roster_.quit(player.key);
            }
        }
        return std::move(record_);
    }

    const Plan& plan_;
    Roster& roster_;
    std::unique_ptr<Referee> referee_;
    Adjudicator adjudicator_;
    PlayedGame record_;
    std::optional<Annotator> annotator_;
    std::vector<SeatedEngine> seated_;
};

}  // namespace

Result<PlayedGame> play_game(const Plan& plan, GameId id, const Opening& opening, Roster& roster,
                             const std::optional<CommentFields>& comments) {
    auto referee = begin_game(*plan.game, opening);
    if (!referee) {
        return referee.error();
    }
    return GameInPlay(plan, id, *std::move(referee), roster, comments).play();
}

Result<PlayedGame> play_fairly(const Plan& plan, GameId id, const Opening& opening, Roster& roster,
                               const std::optional<CommentFields>& comments, const Halt& halt) {
    for (;;) {
        const int pauses = halt.pauses();
        auto game = play_game(plan, id, opening, roster, comments);
        if (!game || (game->reason != errors::out_of_time.name && game->reason != errors::hang.name)) {
            return game;
        }
        // The thread that takes the signal may wake after this one.
        std::this_thread::sleep_for(Milliseconds(50));
        if (halt.pauses() == pauses) {
            return game;
        }
    }
}

}  // namespace parlour::match
