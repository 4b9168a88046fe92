#include "clients/terminal/join/join_screen.hpp"

#include <map>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/coach/board_page.hpp"
#include "clients/terminal/join/remote_table.hpp"
#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/views.hpp"
#include "protocol/link/errors.hpp"

namespace parlour::terminal {
namespace {

constexpr Milliseconds glance_at_table{50};

PageAction action_for(const std::string& verb) {
    static const std::map<std::string_view, PageAction> actions{{"hint", {"hint", "h", "hint"}},
                                                                {"undo", {"undo", "u", "ask to undo"}},
                                                                {"draw", {"draw", "o", "offer a draw"}},
                                                                {"resign", {"resign", "r", "resign"}},
                                                                {"rematch", {"rematch", "m", "rematch"}}};
    return actions.at(verb);
}

class JoinScreen {
public:
    JoinScreen(const Context& context, const GameView& view, RemoteTable& table)
        : context_(context), view_(view), table_(table), pages_(context, view, table.view().seats) {}

    Result<void> run() {
        while (true) {
            if (auto heard = catch_up(); !heard) {
                return heard;
            }
            const RemoteView seen = table_.view();
            // A typed line cannot be interrupted, so it is asked for only when the table waits for this seat.
            if (!context_.uses_keys() && !awaits_player()) {
                if (!seen.places.empty() ||
                    context_.keyboard.overhear_lines(glance_at_table) == Keyboard::Heard::quit) {
                    return {};
                }
                continue;
            }
            const BoardPages::Choice choice = pages_.ask(page(), glance_at_table);
            if (choice.action == "quit") {
                return {};
            }
            obey(choice, seen);
        }
    }

private:
    bool awaits_player() const {
        const RemoteView& seen = table_.view();
        return table_.is_online() && !seen.is_thinking && seen.asked_by_me.empty() &&
               (seen.may_move || !seen.asked_of_me.empty());
    }

    Result<void> catch_up() {
        for (std::uint64_t heard = ~table_.version(); heard != table_.version();) {
            heard = table_.version();
            if (auto listened = table_.listen({}); !listened) {
                return listened;
            }
        }
        const RemoteView& seen = table_.view();
        // The picker keeps its cursor for as long as the game is the same one.
        if (std::exchange(position_, seen.position) != seen.position) {
            const auto now = view_.seen_game(seen.rules, seen.position);
            if (!now || now->game->seats() != std::ssize(seen.seats.all()) ||
                seen.clocks.size() > seen.seats.all().size()) {
                return now ? fail(errors::bad_file, "the server's seats are not its game's") : now.error();
            }
            now_ = *now;
        }
        pages_.set_seats(seen.seats);
        if (std::exchange(hint_, seen.hint) != seen.hint &&
            std::ranges::count(now_.game->legal_moves(), hint_) > 0) {
            pages_.point_at(hint_);
        }
        if (const std::string said = join(words());
            !context_.uses_keys() && std::exchange(said_, said) != said && !awaits_player()) {
            context_.screen.print({said});
        }
        return {};
    }

    std::vector<std::string> words() const {
        const RemoteView& seen = table_.view();
        std::vector<std::string> said = seen.news;
        if (!table_.is_online()) {
            said = {"The server cannot be reached. Trying again."};
        } else if (!seen.is_full) {
            said.emplace_back("The game begins once every seat is taken.");
        } else if (!seen.asked_of_me.empty()) {
            said.push_back(fmt::format("You are asked for {} {}.", seen.asked_of_me == "undo" ? "an" : "a",
                                       seen.asked_of_me));
        } else if (!seen.asked_by_me.empty()) {
            said.emplace_back("Waiting for an answer.");
        } else if (seen.places.empty()) {
            said.push_back(seen.may_move
                               ? "Your move."
                               : fmt::format("Waiting for {}.", seen.seats.name(now_.game->turn())));
        }
        return said;
    }

    Page page() const {
        const RemoteView& seen = table_.view();
        std::vector<Milliseconds> times = seen.clocks;
        if (seen.running && index_of(*seen.running) < times.size()) {
            Milliseconds& time = times[index_of(*seen.running)];
            time = std::max(time - (core::steady_time() - seen.heard_at), Milliseconds(0));
        }
        const core::SeatState state;
        Page page{.heading = fmt::format("you are {}", seen.seats[seen.own_seat].side),
                  .now = now_,
                  .viewer = seen.own_seat,
                  .words = {join(words())},
                  .foot = clock_row({*now_.game, {}, state, seen.seats, seen.own_seat, pages_.look()}, times),
                  .takes_move = seen.may_move && !now_.game->legal_moves().empty()};
        if (!seen.asked_of_me.empty()) {
            page.actions = {{"accept", "y", "accept"}, {"decline", "n", "decline"}};
        }
        std::ranges::transform(seen.verbs, std::back_inserter(page.actions), action_for);
        return page;
    }

    void obey(const BoardPages::Choice& choice, const RemoteView& seen) {
        std::string verb = choice.move.empty() ? choice.action : "move";
        verb = verb == "accept" ? seen.asked_of_me : verb;
        if (verb.empty() || (verb == "resign" &&
                             !to_lower(pages_.ask_text(page(), "Resign? (yes or no)")).starts_with('y'))) {
            return;
        }
        // The connection may have lapsed while a line was being typed.
        static_cast<void>(catch_up());
        if (const auto acted = table_.act(verb, seen.revision, choice.move); !acted) {
            pages_.say({core::sentence(acted.error().message), styles::warning});
        }
    }

    const Context& context_;
    const GameView& view_;
    RemoteTable& table_;
    BoardPages pages_;
    std::optional<std::string> position_;
    core::Moment now_;
    std::string hint_;
    std::string said_;
};

}  // namespace

Exit join_table(const Context& context, std::string_view link) {
    const Result<std::filesystem::path>& folder = context.services.saved_games.folder();
    auto table =
        folder ? RemoteTable::join(link, context.options.name.value_or(""), *folder) : folder.error();
    const auto view = table ? find_view(table->view().game) : table.error();
    const auto played = view ? JoinScreen(context, **view, *table).run() : view.error();
    if (!played) {
        return give_up(context.console, played.error(),
                       played.error().code == errors::cannot_connect ? Exit::no_engine : Exit::bad_request);
    }
    const RemoteView& seen = table->view();
    if (seen.places.size() <= index_of(seen.own_seat)) {
        context.screen.print({"The same command takes you back to your seat."});
        return Exit::ok;
    }
    if (context.uses_keys()) {
        context.screen.print({join(seen.news)});
    }
    return seen.places[index_of(seen.own_seat)] > 1 ? Exit::lost : Exit::ok;
}

}  // namespace parlour::terminal
