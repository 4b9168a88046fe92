#include "clients/terminal/play/turn_loop.hpp"

#include <csignal>
#include <utility>

#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/play/idle_options.hpp"
#include "clients/terminal/play/key_front.hpp"
#include "clients/terminal/play/line_front.hpp"
#include "clients/terminal/play/seating.hpp"

namespace parlour::terminal {
namespace {

constexpr Milliseconds default_move_time{1000};

class TurnLoop {
public:
    TurnLoop(const Desk& desk, const View& view, records::Record record, Company company)
        : desk_(desk),
          engines_(desk.engine, view.habits().game, desk.options.engine.move_time.value_or(default_move_time),
                   {[this](const protocol::Info& progress) { return watch(progress); },
                    [this](const std::string& cause) {
                        sitting_.say(sentence(cause) + " It has been started again.");
                    }}),
          sitting_({view, desk.screen, engines_, desk.state_folder}, std::move(record), std::move(company)),
          keys_(sitting_, desk.keyboard, desk.options),
          lines_(sitting_, desk.keyboard, desk.options) {
        sitting_.requests().is_picking = desk.uses_keys();
        if (sitting_.company().people().empty()) {
            sitting_.set_viewer(desk.options.seat.value_or(Seat::p1));
        }
    }

    Exit run(const std::optional<std::filesystem::path>& resumed) {
        if (const auto ready = prepare_bots(); !ready && !has_left()) {
            return give_up(desk_.console, ready.error(), Exit::no_engine);
        }
        warn_of_idle_options(desk_, engines_, sitting_.company().uses_max());
        if (resumed) {
            sitting_.autosave().succeed(*resumed);
        }
        if (!game().outcome()) {
            sitting_.keep();
        }
        desk_.screen.set_private(sitting_.view().habits().hides_hands &&
                                 sitting_.company().people().size() > 1);
        try {
            const Result<void> played = take_turns();
            desk_.screen.set_private(false);
            return close(played);
        } catch (const Interrupted& interrupted) {
            if (interrupted.signal == SIGINT) {
                desk_.screen.set_private(false);
                desk_.screen.print(stack({{Line()}, whereabouts()}, 0));
            }
            throw;
        }
    }

private:
    const Referee& game() const { return sitting_.game(); }
    Front& front() { return sitting_.requests().is_picking ? static_cast<Front&>(keys_) : lines_; }
    bool has_left() const { return keys_.has_left() || lines_.has_left(); }

    bool watch(const protocol::Info& progress) { return front().watch(progress); }

    Result<void> prepare_bots() {
        for (const Seat seat : game().outcome() ? std::vector<Seat>() : sitting_.company().bots()) {
            if (auto ready = engines_.prepare(game(), seat); !ready) {
                return ready;
            }
        }
        // Only the engine knows whether it has levels. In a hot-seat game its failure can wait for a hint.
        if (!desk_.options.levels.empty() || desk_.options.engine.move_time) {
            static_cast<void>(engines_.prepare(game(), game().turn()));
        }
        return {};
    }

    Result<void> take_turns() {
        while (!game().outcome() && !has_left()) {
            const std::uint64_t plies = sitting_.plies_played();
            if (!sitting_.company()[game().turn()].is_bot) {
                attend_person();
            } else if (auto moved = move_bot(); !moved && !has_left()) {
                return moved;
            }
            if (sitting_.plies_played() == plies || game().outcome()) {
                continue;
            }
            if (front().show_interlude()) {
                // Everyone has been looking.
                is_alone_ = false;
            } else {
                front().show_ply();
            }
        }
        return {};
    }

    Result<void> move_bot() {
        front().show_waiting();
        if (!front().watch({})) {
            return {};
        }
        const auto opinion = engines_.choose(game(), sitting_.company()[game().turn()].level);
        return opinion ? sitting_.play(opinion->move) : opinion.error();
    }

    void attend_person() {
        const Seat seat = game().turn();
        const bool shares_secrets = sitting_.view().habits().hides_hands && !sitting_.company().you();
        if (shares_secrets && (!is_alone_ || sitting_.viewer() != seat)) {
            front().hand_over(sitting_.company()[seat].side);
            if (has_left()) {
                return;
            }
        }
        is_alone_ = true;
        sitting_.set_viewer(seat);
        Front& attending = front();
        attending.attend();
        if (std::exchange(sitting_.requests().wants_to_quit, false)) {
            attending.quit();
        }
    }

    /// Where the game has been kept. A transcript is the same on every run, so it is not told.
    Picture whereabouts() {
        const bool is_ours = sitting_.plies_played() > 0 || !sitting_.autosave().file().empty();
        if (!is_ours || !sitting_.keep(Durability::synced) || desk_.options.quiet ||
            !desk_.screen.abilities().output_is_terminal) {
            return {};
        }
        if (game().outcome()) {
            return {Line("`parlour review` goes over the game with you.", styles::faint)};
        }
        return {Line(fmt::format("The game is saved: `parlour {} --resume` goes on with it.",
                                 sitting_.view().habits().game))};
    }

    Exit close(const Result<void>& played) {
        const Picture kept = whereabouts();
        const Company& company = sitting_.company();
        const auto outcome = game().outcome();
        if (outcome) {
            constexpr int rows_for_shell = 2;
            lines_.show_ending(kept.height() + rows_for_shell);
            desk_.screen.print(kept);
            return company.you() && outcome->places[index_of(*company.you())] > 1 ? Exit::lost : Exit::ok;
        }
        const Picture notes = sitting_.take_notes();
        if (!played) {
            desk_.screen.print(notes);
            give_up(desk_.console, played.error(), Exit::no_engine);
            desk_.screen.print(kept);
            return Exit::no_engine;
        }
        desk_.screen.print(stack({notes, kept, {"Bye."}}, 0));
        return sitting_.view().habits().stopping_is_losing && !company.people().empty() ? Exit::lost
                                                                                        : Exit::ok;
    }

    const Desk& desk_;
    Engines engines_;
    Sitting sitting_;
    KeyFront keys_;
    LineFront lines_;
    /// Whether the viewer has the screen to themselves.
    bool is_alone_ = false;
};

}  // namespace

Exit play_game(const Desk& desk, const View& view, records::Record record,
               const std::optional<std::filesystem::path>& resumed) {
    auto company = seat_company(view, *record.game, desk.options, record.details);
    if (!company) {
        return give_up(desk.console, company.error(), Exit::bad_request);
    }
    return TurnLoop(desk, view, std::move(record), *std::move(company)).run(resumed);
}

}  // namespace parlour::terminal
