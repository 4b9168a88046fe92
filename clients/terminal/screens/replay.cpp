#include "clients/terminal/screens/replay.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/state/clock_notes.hpp"
#include "clients/core/state/moment.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/framing.hpp"

namespace parlour::terminal {
namespace {

class Replay {
public:
    Replay(const Context& context, const GameView& view, const records::Record& record)
        : context_(context),
          view_(view),
          record_(record),
          seats_(core::watched_seats(record)),
          last_(static_cast<int>(record.game->moves().size())) {
        go_to(0);
    }

    void with_keys() {
        using Kind = Key::Kind;
        constexpr int stride = 10;
        while (true) {
            const Key key = await_key(context_.keyboard, [this] { show_frame(); });
            if (key.is('q') || key.kind == Kind::eof || key.kind == Kind::escape ||
                (key.kind == Kind::enter && at_ == last_)) {
                break;
            }
            if (key.kind == Kind::right || key.confirms() || key.kind == Kind::click) {
                go_to(at_ + 1);
            } else if (key.kind == Kind::left || key.kind == Kind::backspace) {
                go_to(at_ - 1);
            } else if (key.kind == Kind::up || key.kind == Kind::down) {
                go_to(at_ + (key.kind == Kind::up ? -stride : stride));
            } else if (key.kind == Kind::home || key.kind == Kind::end) {
                go_to(key.kind == Kind::home ? 0 : last_);
            }
        }
        context_.screen.print(ending());
    }

    void with_lines() {
        if (context_.options.quiet) {
            go_to(last_);
        } else {
            context_.screen.print({title()});
        }
        while (!context_.options.quiet) {
            print_position();
            const std::optional<int> next = at_ == last_ ? std::nullopt : ask_next();
            if (!next) {
                break;
            }
            go_to(*next);
        }
        context_.screen.print(ending());
    }

private:
    Scene scene() const {
        return {*now_.game,
                now_.recent,
                state_,
                seats_,
                context_.options.watched_seat(),
                within_margins(context_.screen.look())};
    }

    void go_to(int ply) {
        const int from = std::exchange(at_, std::clamp(ply, 0, last_));
        now_ = at_ == from + 1 ? now_.followed_by(play_on())
                               : core::Moment::retrace(*record_.type, record_.game->setup(),
                                                       std::span(record_.game->moves()).first(at_));
        // The last position may have a resignation or an offer too.
        now_.game = at_ == last_ ? record_.game->clone() : now_.game;
        state_ = seat_state(*record_.type, now_, seats_, context_.options.watched_seat());
    }

    /// The game at this ply. A copy would cost all the moves so far, so one that is no longer shown is used.
    std::shared_ptr<const Referee> play_on() {
        const auto ply = static_cast<std::size_t>(at_);
        std::erase_if(games_, [ply](const auto& game) { return game->moves().size() > ply; });
        const auto idle =
            std::ranges::find_if(games_, [](const auto& game) { return game.use_count() == 1; });
        const auto& game = idle != games_.end() ? *idle : games_.emplace_back(now_.game->clone());
        // These moves have been played once, so none is refused.
        static_cast<void>(
            game->play_all(std::span(record_.game->moves()).first(ply).subspan(game->moves().size())));
        return game;
    }

    TextLine title() const {
        std::vector<std::string> players = record_.details.players;
        std::erase(players, "");
        const TextLine named =
            title_line(view_, scene(), join(players, players.size() == 2 ? " against " : ", "));
        return named.width() <= scene().width() ? named : title_line(view_, scene(), "");
    }

    TextLine place() const { return {fmt::format("Ply {} of {}", at_, last_), styles::strong}; }

    Picture ending() const {
        if (at_ < last_) {
            return {};
        }
        if (now_.game->outcome()) {
            return tell_ending(scene());
        }
        const auto stated = record_.outcome();
        return {TextLine(stated
                             ? fmt::format("The record says that {}.", core::stated_result(*stated, seats_))
                             : "The record stops here, with the game unfinished.",
                         styles::accent)};
    }

    /// What the record says of this move: its comment, and its variations.
    Picture remarks() const {
        const auto found = record_.details.annotations.find(at_);
        if (found == record_.details.annotations.end()) {
            return {};
        }
        std::vector<std::string> others;
        for (const records::Variation& variation : found->second.variations) {
            others.push_back(join(variation.moves));
        }
        Picture said;
        if (const std::string comment = core::without_time(found->second.comment); !comment.empty()) {
            said.add_wrapped(comment, scene().width());
        }
        if (!others.empty()) {
            said.add_wrapped({"Or: " + join(others, "; "), styles::faint}, scene().width());
        }
        return said;
    }

    void show_frame() const {
        constexpr int most_remark_rows = 3;
        const Scene shown = scene();
        const auto body = [&](const Picture& story, int rows) {
            auto interlude = view_.interlude(shown, story, rows);
            return interlude ? *std::move(interlude) : view_.draw(shown, story, rows);
        };
        const std::vector<KeyHint> keys{{"left/right", "a move"},
                                        {"up/down", "ten"},
                                        {"home", "start"},
                                        {"end", "finish"},
                                        {"q", "quit"}};
        context_.screen.show(compose(
            {title(), body, stack({remarks().rows(0, most_remark_rows), ending(), {place()}}, 0), keys},
            shown));
    }

    void print_position() const {
        const Scene shown = scene();
        const Picture story = tell_story(shown, 1);
        const int rows = shown.look.window.height - 3;
        const auto interlude = view_.interlude(shown, story, rows);
        context_.screen.print(stack(
            {{TextLine(), place()}, interlude ? *interlude : view_.draw(shown, story, rows), remarks()}, 0));
    }

    std::optional<int> ask_next() const {
        if (!context_.screen.abilities().is_interactive()) {
            return at_ + 1;
        }
        const auto line = ask_line({"Enter goes on, b back, a number to that ply, q stops:", styles::accent},
                                   context_.keyboard, context_.screen);
        const std::string answer = to_lower(line.value_or("q"));
        if (answer == "q" || answer == "quit") {
            return std::nullopt;
        }
        return parse_integer<int>(answer).value_or(answer == "b" || answer == "back" ? at_ - 1 : at_ + 1);
    }

    const Context& context_;
    const GameView& view_;
    const records::Record& record_;
    core::Seats seats_;
    int last_;
    int at_ = 0;
    core::Moment now_;
    core::SeatState state_;
    std::vector<std::shared_ptr<Referee>> games_;
};

}  // namespace

void replay_record(const Context& context, const GameView& view, const records::Record& record) {
    Replay replay(context, view, record);
    if (context.uses_keys()) {
        replay.with_keys();
    } else {
        replay.with_lines();
    }
}

}  // namespace parlour::terminal
