#include "clients/terminal/screens/turn_loop.hpp"

#include <csignal>
#include <utility>

#include "clients/core/saves/rating.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/terminal/screens/engine_wait.hpp"
#include "clients/terminal/screens/idle_options.hpp"
#include "clients/terminal/screens/key_frontend.hpp"
#include "clients/terminal/screens/line_frontend.hpp"

namespace parlour::terminal {
namespace {

class TurnLoop {
public:
    TurnLoop(const Context& context, const GameView& view, core::GameSession& session)
        : context_(context),
          session_(session),
          ui_(session, view, context.screen,
              session.seats().only_person().value_or(context.options.watched_seat())),
          keys_(ui_, context.keyboard, context.options),
          lines_(ui_, context.keyboard, context.options) {
        ui_.requests().is_picking = context.uses_keys();
        context.keyboard.set_pulse([this] { return until_clock_ticks(); });
    }
    ~TurnLoop() { context_.keyboard.set_pulse({}); }
    TurnLoop(const TurnLoop&) = delete;
    TurnLoop& operator=(const TurnLoop&) = delete;

    bool wants_review() { return ui_.requests().wants_review; }

    Exit run() {
        if (const auto ready = greet_engines(); !ready) {
            return give_up(context_.console, ready.error(), Exit::no_engine);
        }
        warn_of_idle_options(context_, session_);
        if (const Abilities& terminal = context_.console.abilities();
            session_.has_secrets() && terminal.is_interactive() && !terminal.can_redraw) {
            warn(context_.console,
                 "warning: this terminal cannot erase, so hands can only be scrolled out of sight");
        }
        session_.keep();
        try {
            const Result<void> played = take_turns();
            context_.screen.set_private(false);
            return close(played);
        } catch (const Interrupted& interrupted) {
            // This save has the time that the clock has run.
            const Picture kept = keep_game();
            if (interrupted.signal == SIGINT) {
                context_.screen.set_private(false);
                context_.screen.print(stack({{TextLine()}, kept}, 0));
            }
            throw;
        }
    }

private:
    const Referee& game() const { return session_.game(); }
    Frontend& frontend() { return ui_.requests().is_picking ? static_cast<Frontend&>(keys_) : lines_; }
    bool has_left() const { return keys_.has_left() || lines_.has_left(); }

    std::optional<Milliseconds> until_clock_ticks() const {
        constexpr Milliseconds second{1000};
        const std::optional<Seat> seat = session_.running_clock();
        if (!seat) {
            return std::nullopt;
        }
        const Milliseconds part = session_.times()[index_of(*seat)] % second;
        return part.count() == 0 ? second : part;
    }

    Result<void> greet_engines() {
        if (game().outcome()) {
            return {};
        }
        const bool has_bots = !session_.seats().bots().empty();
        // Only the engine knows whether it needs a time for hints. Without bots its failure can wait for one.
        session_.greet_engines(!has_bots && context_.options.engine.move_time ? std::vector{game().turn()}
                                                                              : session_.seats().bots());
        const Result<void> greeted = await_engines();
        return has_bots ? greeted : Result<void>();
    }

    /// Keeps the screen alive until no answer is owed, or the player leaves.
    Result<void> await_engines() {
        while (true) {
            Result<void> updated = session_.update();
            ui_.hear_session();
            if (!updated || !session_.is_waiting() || !frontend().watch()) {
                return updated;
            }
            wait_for_engine(session_.engines());
        }
    }

    Result<void> take_turns() {
        // A game that is opened at its end is there to be taken back or saved again.
        const bool was_opened_finished = game().outcome() && !game().moves().empty();
        while (!has_left()) {
            context_.screen.set_private(session_.has_secrets() && !game().outcome());
            if (game().outcome()) {
                ui_.cover();
                if ((!was_opened_finished && !session_.can_undo()) ||
                    !frontend().attend_ending(was_opened_finished)) {
                    break;
                }
            } else if (auto taken = take_turn(); !taken) {
                return taken;
            }
        }
        return {};
    }

    Result<void> take_turn() {
        const std::uint64_t plies = session_.plies_played();
        if (!session_.seats()[game().turn()].is_bot) {
            attend_person();
        } else {
            ui_.cover();
            frontend().show_waiting();
            if (frontend().watch()) {
                session_.begin_turn();
            }
        }
        Result<void> answered = has_left() ? Result<void>() : await_engines();
        if (session_.plies_played() != plies && !game().outcome()) {
            show_ply();
        }
        return answered;
    }

    void attend_person() {
        const Seat seat = game().turn();
        if (ui_.needs_hand_over(seat)) {
            frontend().hand_over(session_.seats()[seat].label());
            if (has_left()) {
                return;
            }
        }
        ui_.show_to(seat);
        session_.begin_turn();
        Frontend& attending = frontend();
        attending.attend();
        if (std::exchange(ui_.requests().wants_to_quit, false)) {
            attending.quit();
        }
    }

    void show_ply() {
        const bool had_interlude = frontend().show_interlude();
        // Everyone may look at these pictures.
        if (had_interlude || session_.seats()[game().turn()].is_bot) {
            ui_.cover();
        }
        if (!had_interlude) {
            frontend().show_ply();
        }
    }

    /// Saves the game, and says where it is. A transcript is the same on every run, so it is not told.
    Picture keep_game() {
        if (!session_.keep(Durability::synced) || context_.options.quiet ||
            !context_.screen.abilities().output_is_terminal) {
            return {};
        }
        if (game().outcome()) {
            Picture words{TextLine("`parlour review` goes over the game with you.", styles::faint)};
            const std::string news = session_.rating_news(context_.screen.look().ascii);
            return news.empty() ? words : stack({{TextLine(news)}, words}, 0);
        }
        return {TextLine(
            fmt::format("The game is saved: `parlour {} --resume` goes on with it.", session_.type().name))};
    }

    Exit close(const Result<void>& played) {
        session_.check_flag();
        const Picture kept = keep_game();
        const core::Seats& seats = session_.seats();
        if (const auto outcome = game().outcome()) {
            constexpr int rows_for_shell = 2;
            ui_.cover();
            lines_.show_ending(kept.height() + rows_for_shell);
            context_.screen.print(kept);
            return seats.only_person() && outcome->places[index_of(*seats.only_person())] > 1 ? Exit::lost
                                                                                              : Exit::ok;
        }
        const Picture notes = ui_.take_notes();
        if (!played) {
            context_.screen.print(notes);
            give_up(context_.console, played.error(), Exit::no_engine);
            context_.screen.print(kept);
            return Exit::no_engine;
        }
        context_.screen.print(stack({notes, kept, {"Bye."}}, 0));
        return ui_.view().conventions().stopping_is_losing && !seats.people().empty() ? Exit::lost : Exit::ok;
    }

    const Context& context_;
    core::GameSession& session_;
    GameUi ui_;
    KeyFrontend keys_;
    LineFrontend lines_;
};

}  // namespace

Played play_game(const Context& context, const GameView& view, const records::Record& record,
                 const std::filesystem::path& source) {
    auto seats = seat_players(record, context.options.seating);
    const auto settled = seats ? settle_ratings(*seats, core::rules_of(*record.type, *record.game),
                                                context.services.saved_games)
                               : seats.error();
    if (!settled) {
        return {give_up(context.console, settled.error(), Exit::bad_request)};
    }
    core::GameSession session(record, *std::move(seats), context.services, source);
    TurnLoop loop(context, view, session);
    const Exit exit = loop.run();
    return {exit, loop.wants_review() ? std::optional(session.record()) : std::nullopt};
}

}  // namespace parlour::terminal
