#include <algorithm>

#include "base/text.hpp"
#include "clients/core/coach/puzzle_log.hpp"
#include "clients/core/coach/review_summary.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/coach/board_page.hpp"
#include "clients/terminal/coach/judging.hpp"
#include "clients/terminal/coach/review_report.hpp"
#include "clients/terminal/coach/screens.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/kit/graph.hpp"
#include "clients/terminal/screens/commands.hpp"
#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/turn_loop.hpp"
#include "system/output.hpp"

namespace parlour::terminal {
namespace {

/// As the game was played, if it was played here, so that the player is still "you".
core::Seats reviewed_seats(const records::Record& record) {
    return core::notes_seats(record) ? *core::seat_players(record) : core::watched_seats(record);
}

Result<void> save_annotated(const Context& context, const ReviewReport& report, const std::string& file) {
    const std::string text =
        annotated_record(report.record, report.moves, core::watched_seats(report.record));
    if (is_standard_output(file)) {
        context.screen.print_verbatim(text);
        return {};
    }
    return core::save_record(file, text);
}

/// Steps through a game that has been judged.
class ReviewBoard {
public:
    ReviewBoard(const Context& context, const GameView& view, const ReviewReport& report, TextLine news)
        : context_(context),
          view_(view),
          report_(report),
          pages_(context, view, report.seats),
          news_(std::move(news)),
          chances_(chances_of(report.followed, report.record, report.moves)) {}

    /// The moves of a game that the player wants to play on, if they do.
    std::optional<std::vector<std::string>> run() {
        for (std::string action = summary(); action != "quit" && !play_on_;) {
            obey_action(action);
            action = play_on_ || has_left_ ? "quit"
                     : action == "summary" ? summary()
                                           : pages_.ask(page()).action;
        }
        return play_on_;
    }

private:
    const core::MoveReview& move() const { return report_.moves[at_]; }

    core::Moment after_plies(std::size_t plies) const {
        const Referee& game = *report_.record.game;
        return core::Moment::retrace(view_.type(), game.setup(), std::span(game.moves()).first(plies));
    }

    /// With hidden tiles, a move is seen as its own seat saw it.
    Seat viewer() const { return view_.traits().hides_hands ? move().seat : report_.followed; }

    /// Gives the first action on the board.
    std::string summary() {
        const Key key = await_key(context_.keyboard, [this] {
            const Look look = pages_.look();
            const Picture keys = legend(
                {{"enter", "go to the first mistake"}, {"right", "go through every move"}, {"q", "quit"}},
                look.window.width);
            const Picture top{TextLine(view_.traits().title, styles::accent)
                                  .add(look.choose(" · review", " - review"), styles::faint)};
            Picture worst;
            for (const core::MoveReview& each : worst_moves(report_.moves, 3)) {
                worst.add(TextLine(fmt::format("{:>6} ", each.number), styles::faint)
                              .add(fmt::format("{:10}", each.move()), styles::strong)
                              .append(padded(report_.seats.name(each.seat), name_column(report_.seats)))
                              .append(grade_word(each))
                              .add(fmt::format(", from {} to {}", core::percent_text(each.best.chance),
                                               core::percent_text(each.played.chance))));
            }
            Picture news;
            news.add_wrapped(news_, look.window.width);
            Picture whole = stack({top, report_.graph(5, look), report_.accuracy(), worst, news},
                                  look.window.height - keys.height());
            whole.paste(0, std::max(look.window.height - keys.height(), 0), keys);
            context_.screen.show(whole.indented(1));
        });
        if (key.is('q') || key.kind == Key::Kind::eof) {
            return "quit";
        }
        return key.confirms() ? "first mistake" : "stay";
    }

    Page page() const {
        const core::MoveReview& shown = move();
        Page page{.heading = fmt::format("review, ply {} of {}", at_ + 1, report_.moves.size()),
                  .now = after_plies(shown.ply),
                  .viewer = viewer(),
                  .words = {verdict_text(shown, report_.seats)}};
        if (shown.tables) {
            page.words.front().add(
                fmt::format(" Tables: {}.", shown.tables->first == shown.tables->second
                                                ? shown.tables->first
                                                : shown.tables->first + ", now " + shown.tables->second),
                styles::faint);
        }
        if (shown.luck && std::abs(*shown.luck) >= core::sure_win / 100) {
            page.words.front().add(
                fmt::format(" Luck since the side's last play: {}.", core::change_text(*shown.luck)),
                styles::faint);
        }
        const Look look = pages_.look();
        constexpr int usual_height = 24;
        page.foot = column_graph(chances_, core::sure_win,
                                 std::clamp(2 + (look.window.height - usual_height) / 2, 2, 7), at_, look);
        page.actions = {{"back", "left", "back"},
                        {"next", "right", "on"},
                        {"next", "enter"},
                        {"first", "home"},
                        {"last", "end"},
                        {"next mistake", "down", "next mistake"},
                        {"last mistake", "up"},
                        {"try", "t", "try again"},
                        {"better", "b", "the best line"},
                        {"play", "p", "play on"},
                        {"analyse", "a", "analyse"},
                        {"summary", "s", "summary"},
                        {"write", "w", "save"}};
        return page;
    }

    void obey_action(const std::string& action) {
        const std::size_t last = report_.moves.size() - 1;
        if (action == "next" || action == "last") {
            at_ = action == "last" ? last : std::min(at_ + 1, last);
        } else if (action == "back" || action == "first") {
            at_ = action == "first" || at_ == 0 ? 0 : at_ - 1;
        } else if (action.ends_with("mistake")) {
            seek_mistake(action == "first mistake"  ? 0
                         : action == "next mistake" ? at_ + 1
                                                    : at_ - 1,
                         action == "last mistake" ? -1 : 1);
        } else if (action == "better") {
            show_best_line();
        } else if (action == "try") {
            try_again();
        } else if (action == "play") {
            play_on_from(after_plies(move().ply));
        } else if (action == "analyse") {
            has_left_ = analyse_record(context_, view_, report_.record, move().ply - 1) != Exit::ok;
        } else if (action == "write") {
            write();
        }
    }

    /// A player's own, if one played. Stepping below zero wraps round to beyond the end.
    void seek_mistake(std::size_t from, int step) {
        const auto is_followed = [this](Seat seat) {
            return !report_.seats[seat].is_bot || report_.seats.people().empty();
        };
        for (std::size_t index = from; index < report_.moves.size(); index += step) {
            if (!report_.moves[index].is_sound() && is_followed(report_.moves[index].seat)) {
                at_ = index;
                return;
            }
        }
        pages_.say(
            TextLine(from == 0 && step > 0 ? "No mistake was found." : "There is no other mistake that way.",
                     styles::faint));
    }

    void play_on_from(const core::Moment& moment) {
        if (moment.game->outcome()) {
            pages_.say(TextLine("The game is over here. Go back a move to play on.", styles::warning));
        } else {
            play_on_ = moment.game->moves();
        }
    }

    void show_best_line() {
        const std::vector<std::string>& line = move().best.line;
        std::vector<core::Moment> steps{*after_plies(move().ply - 1).after(line.front())};
        while (!has_left_ && !steps.empty()) {
            TextLine words("The best line: ", styles::accent);
            constexpr std::size_t longest = 8;
            const std::size_t length = std::min(line.size(), longest);
            for (std::size_t index = 0; index < length; ++index) {
                words.add(index + 1 == steps.size() ? "[" + line[index] + "] " : line[index] + " ",
                          index + 1 == steps.size() ? styles::strong : TextStyle{});
            }
            const std::string action = pages_
                                           .ask({.heading = "review, in place of " + numbered_move(move()),
                                                 .now = steps.back(),
                                                 .viewer = viewer(),
                                                 .words = {words},
                                                 .actions = {{"back", "left", "back"},
                                                             {"next", "right", "on"},
                                                             {"next", "enter"},
                                                             {"leave", "esc", "back to the game"},
                                                             {"leave", "b"}}})
                                           .action;
            has_left_ = action == "quit";
            if (action == "next" && steps.size() < length) {
                steps.push_back(*steps.back().after(line[steps.size()]));
            } else if (action != "next") {
                steps.resize(action == "back" ? steps.size() - 1 : 0);
            }
        }
    }

    void try_again() {
        const core::Seats seats = pages_.seats();
        const core::Moment before = after_plies(move().ply - 1);
        pages_.set_seats(core::board_seats(view_.type(), *before.game, move().seat));
        for (std::string action = "again"; action == "again";) {
            const BoardPages::Choice choice =
                pages_.ask({.heading = "review, try again",
                            .now = before,
                            .viewer = move().seat,
                            .words = {fmt::format("The game went {} here. What would you play now?",
                                                  numbered_move(move()))},
                            .actions = {{"leave", "r", "back to the review"}},
                            .takes_move = true});
            action = choice.move.empty() ? choice.action : judge_try(*before.after(choice.move));
            has_left_ = action == "quit";
        }
        pages_.set_seats(seats);
    }

    std::string judge_try(const core::Moment& tried) {
        const auto judged = judge_moves(context_, view_.type(), *tried.game, move().ply - 1);
        if (!judged || !*judged) {
            pages_.say(judged ? TextLine()
                              : TextLine(core::sentence(judged.error().message), styles::warning));
            return judged ? "quit" : "leave";
        }
        core::MoveReview verdict = (*judged)->front();
        TextLine words =
            TextLine(verdict.move() + ": ", styles::strong)
                .append(grade_word(verdict))
                .add(fmt::format(", your chance is {}. ", core::percent_text(verdict.played.chance)));
        words.add(explain_try(verdict, pages_.seats()));
        std::string action = pages_
                                 .ask({.heading = "review, try again",
                                       .now = tried,
                                       .viewer = verdict.seat,
                                       .words = {words},
                                       .actions = {{"again", "t", "try again"},
                                                   {"play", "p", "play on from here"},
                                                   {"leave", "enter", "back to the review"},
                                                   {"leave", "esc"},
                                                   {"leave", "r"}}})
                                 .action;
        if (action == "play") {
            play_on_from(tried);
        }
        return action;
    }

    void write() {
        if (const std::string file = pages_.ask_text(page(), "Save the annotated game as:"); !file.empty()) {
            const auto saved = save_annotated(context_, report_, typed_path(file));
            pages_.say(
                saved ? TextLine(fmt::format("Saved to {}.", file))
                      : TextLine(core::sentence(saved.error().within("not saved").message), styles::warning));
        }
    }

    const Context& context_;
    const GameView& view_;
    const ReviewReport& report_;
    BoardPages pages_;
    TextLine news_;
    std::vector<int> chances_;
    std::size_t at_ = 0;
    bool has_left_ = false;
    std::optional<std::vector<std::string>> play_on_;
};

/// Says how many there are.
TextLine keep_blunders(const Context& context, const ReviewReport& report) {
    const GameType& type = *report.record.type;
    const Result<int> added =
        core::PuzzleLog(type, context.services.saved_games).add_blunders(report.record, report.moves);
    if (!added) {
        warn(context.console, "warning: your blunders are not kept as puzzles: " + added.error().message);
    }
    return added && *added > 0 ? TextLine(fmt::format("{} will come back in `parlour puzzle {}`.",
                                                      count_of(*added, "blunder"), type.name),
                                          styles::faint)
                               : TextLine();
}

void print_report(const Context& context, const GameView& view, const ReviewReport& report) {
    const Referee& game = *report.record.game;
    const core::SeatState state = seat_state(*report.record.type, {game.clone()}, report.seats, std::nullopt);
    const Scene scene{game, {}, state, report.seats, Seat::p1, context.screen.look()};
    const bool is_brief = context.options.quiet;
    const Picture title{title_line(view, scene, "each chance is the mover's, with a draw as half a win")};
    context.screen.print(
        stack({is_brief ? Picture() : stack({title, report.every_move()}, 0), report.worst(5),
               report.accuracy(), is_brief ? Picture() : report.graph(5, scene.look), tell_ending(scene)},
              Window::endless));
}

}  // namespace

Exit review_record(const Context& context, const GameView& view, const records::Record& record) {
    const auto judged = judge_moves(context, *record.type, *record.game);
    if (!judged || !*judged) {
        return judged ? Exit::ok : give_up(context.console, judged.error(), Exit::no_engine);
    }
    const core::Seats seats = reviewed_seats(record);
    const ReviewReport report{record, **judged, seats, seats.only_person().value_or(Seat::p1)};
    const ClientOptions& options = context.options;
    if (const auto saved = options.save ? save_annotated(context, report, *options.save) : Result<void>();
        !saved) {
        return give_up(context.console, saved.error(), Exit::bad_request);
    }
    if (options.json) {
        context.screen.print_verbatim(review_json(report.moves));
        return Exit::ok;
    }
    const TextLine news = keep_blunders(context, report);
    if (options.save == "-") {
        return Exit::ok;
    }
    if (!context.uses_keys() || report.moves.empty()) {
        print_report(context, view, report);
        return Exit::ok;
    }
    const auto moves = ReviewBoard(context, view, report, news).run();
    if (!moves) {
        context.screen.print(report.accuracy());
        return Exit::ok;
    }
    // The seats and the levels are the record's.
    ClientOptions plain = options;
    plain.seating = {};
    return play_and_review({context.console, context.keyboard, context.screen, plain, context.services}, view,
                           core::continuation_of(record, *moves));
}

Exit play_and_review(const Context& context, const GameView& view, const records::Record& record,
                     const std::filesystem::path& source) {
    const Played played = play_game(context, view, record, source);
    const Exit reviewed = played.to_review ? review_record(context, view, *played.to_review) : Exit::ok;
    return reviewed > Exit::lost ? reviewed : played.exit;
}

}  // namespace parlour::terminal
