#include "clients/terminal/replay.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/play/framing.hpp"
#include "clients/terminal/play/record_files.hpp"
#include "clients/terminal/play/seating.hpp"
#include "clients/terminal/play/timeline.hpp"

namespace parlour::terminal {
namespace {

class Replay {
public:
    Replay(const Desk& desk, const View& view, const records::Record& record)
        : desk_(desk),
          view_(view),
          record_(record),
          company_(spectated_company(view, *record.game)),
          last_(static_cast<int>(record.game->moves().size())) {
        go_to(0);
    }

    void with_keys() {
        using Kind = Key::Kind;
        constexpr int stride = 10;
        while (true) {
            const Key key = await_key(desk_.keyboard, [this] { show_frame(); });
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
        desk_.screen.print(ending());
    }

    void with_lines() {
        if (desk_.options.quiet) {
            go_to(last_);
        } else {
            desk_.screen.print({title()});
        }
        while (!desk_.options.quiet) {
            print_position();
            const std::optional<int> next = at_ == last_ ? std::nullopt : ask_next();
            if (!next) {
                break;
            }
            go_to(*next);
        }
        desk_.screen.print(ending());
    }

private:
    Scene scene() const {
        return {*now_.game, now_.recent, company_, desk_.options.seat.value_or(Seat::p1),
                within_margins(desk_.screen.look())};
    }

    void go_to(int ply) {
        const int from = std::exchange(at_, std::clamp(ply, 0, last_));
        // The last position may have a resignation or an offer too.
        now_ = at_ == from + 1 && at_ < last_ ? now_.followed_by(play_on())
                                              : Moment::retrace(*record_.type, *record_.game, at_);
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

    Line title() const {
        std::vector<std::string> players = record_.details.players;
        std::erase(players, "");
        const Line named =
            title_line(view_, scene(), join(players, players.size() == 2 ? " against " : ", "));
        return named.width() <= scene().width() ? named : title_line(view_, scene(), "");
    }

    Line place() const { return {fmt::format("Ply {} of {}", at_, last_), styles::strong}; }

    Picture ending() const {
        if (at_ < last_) {
            return {};
        }
        if (now_.game->outcome()) {
            return tell_ending(view_, scene());
        }
        const auto stated = record_.outcome();
        return {Line(stated ? fmt::format("The record says that {}.", stated_result(*stated, company_))
                            : "The record stops here, with the game unfinished.",
                     styles::accent)};
    }

    void show_frame() const {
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
        desk_.screen.show(compose({title(), body, stack({ending(), {place()}}, 0), keys}, view_, shown));
    }

    void print_position() const {
        const Scene shown = scene();
        const Picture story =
            tell_story(view_, shown, shown.recent.last(std::min<std::size_t>(shown.recent.size(), 1)));
        const int rows = shown.look.window.height - 3;
        const auto interlude = view_.interlude(shown, story, rows);
        desk_.screen.print(
            stack({{Line(), place()}, interlude ? *interlude : view_.draw(shown, story, rows)}, 0));
    }

    std::optional<int> ask_next() const {
        if (!desk_.screen.abilities().is_interactive()) {
            return at_ + 1;
        }
        const auto line = ask_line({"Enter goes on, b back, a number to that ply, q stops:", styles::accent},
                                   desk_.keyboard, desk_.screen);
        const std::string answer = to_lower(line.value_or("q"));
        if (answer == "q" || answer == "quit") {
            return std::nullopt;
        }
        return parse_integer<int>(answer).value_or(answer == "b" || answer == "back" ? at_ - 1 : at_ + 1);
    }

    const Desk& desk_;
    const View& view_;
    const records::Record& record_;
    Company company_;
    int last_;
    int at_ = 0;
    Moment now_;
    std::vector<std::shared_ptr<Referee>> games_;
};

}  // namespace

void replay_record(const Desk& desk, const View& view, const records::Record& record) {
    Replay replay(desk, view, record);
    if (desk.uses_keys()) {
        replay.with_keys();
    } else {
        replay.with_lines();
    }
}

}  // namespace parlour::terminal
