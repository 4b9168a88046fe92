#include "base/text.hpp"
#include "clients/core/coach/analysis_board.hpp"
#include "clients/core/engines/table_values.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/coach/board_page.hpp"
#include "clients/terminal/coach/screens.hpp"
#include "clients/terminal/kit/columns.hpp"
#include "clients/terminal/kit/dialogs.hpp"
#include "clients/terminal/screens/commands.hpp"
#include "clients/terminal/screens/engine_wait.hpp"

namespace parlour::terminal {
namespace {

using MoveValue = core::AnalysisBoard::MoveValue;

std::string worth_text(const core::Prospect& prospect) {
    if (const auto moves = prospect.mate()) {
        return fmt::format("{} in {}", *moves > 0 ? "wins" : "loses", std::abs(*moves));
    }
    return core::percent_text(prospect.chance);
}

class AnalysisScreen {
public:
    AnalysisScreen(const Context& context, const GameView& view, const records::Record& record,
                   std::size_t ply)
        : context_(context),
          view_(view),
          board_(record, context.services.engine, ply),
          pages_(context, view, core::board_seats(*record.type, *record.game)) {}

    Result<void> run() {
        constexpr Milliseconds glance{50};
        while (true) {
            // Typed lines get one answer for each position, and so wait for it.
            do {
                wait_for_engine(board_.engines());
                if (auto updated = board_.update(); !updated) {
                    return updated;
                }
            } while (!context_.uses_keys() && board_.is_thinking() && board_.values().empty());
            const BoardPages::Choice choice =
                pages_.ask(page(), board_.is_thinking() ? std::optional(glance) : std::nullopt);
            if (choice.action == "quit") {
                return {};
            }
            if (choice.move.empty()) {
                obey_action(choice.action);
            } else {
                static_cast<void>(board_.play(choice.move));
            }
        }
    }

private:
    /// The best line, or how the game ended.
    TextLine outlook() const {
        const Referee& game = board_.game();
        if (game.outcome()) {
            return {join(view_.traits().ending(game, pages_.seats())), styles::accent};
        }
        if (board_.values().empty()) {
            return {"Thinking...", styles::faint};
        }
        const core::Prospect& best = board_.values().front().prospect;
        TextLine line(fmt::format("{} {}: ", pages_.seats().name(game.turn()), worth_text(best)),
                      styles::strong);
        line.add(join(std::span(best.line).first(std::min<std::size_t>(best.line.size(), 6))));
        return line.add(board_.table_value() ? "  tables: " + core::table_text(*board_.table_value())
                                             : fmt::format("  depth {}", board_.depth()),
                        styles::faint);
    }

    TextLine place() const {
        const std::vector<std::string>& moves = board_.game().moves();
        const std::vector<std::string> branches = board_.branches();
        TextLine line(moves.empty()
                          ? "At the start."
                          : fmt::format("After {}.",
                                        join(std::span(moves).last(std::min<std::size_t>(moves.size(), 4)))),
                      styles::faint);
        return line.add(branches.empty() ? "" : fmt::format(" Tried from here: {}.", join(branches, ", ")),
                        styles::faint);
    }

    Page page() const {
        const Referee& game = board_.game();
        const int width = pages_.look().window.width;
        std::vector<TextLine> values;
        bool has_book = false;
        for (const MoveValue& value : board_.values()) {
            values.push_back(TextLine(value.move() + (value.is_in_book ? "* " : " "), styles::strong)
                                 .add(worth_text(value.prospect)));
            has_book = has_book || value.is_in_book;
        }
        Page page{.heading = has_book ? "analysis, with * for a move of the book" : "analysis",
                  .now = board_.now(),
                  .viewer = view_.traits().hides_hands ? game.turn() : Seat::p1,
                  .words = {outlook().slice(0, width), place().slice(0, width)},
                  .foot = flow(values, width, 2),
                  .takes_move = !game.outcome()};
        if (context_.uses_keys()) {
            const int rows = std::clamp(pages_.look().window.height - 22, 2, 8);
            page.foot = page.foot.rows(0, rows);
            page.foot.at(0, rows - 1);
        }
        page.actions = {{"back", "u", "back"},
                        {"forward", "r", "forward"},
                        {"other", "o", "other branch"},
                        {"lines", "l", "all lines"},
                        {"save", "w", "save"}};
        if (game.position()) {
            page.actions.push_back({"setup", "s", "set up"});
        }
        return page;
    }

    void obey_action(const std::string& action) {
        if (action == "back") {
            board_.back();
        } else if (action == "forward") {
            board_.forward();
        } else if (action == "other") {
            board_.other_branch();
        } else if (action == "lines") {
            list_lines();
        } else if (action == "save") {
            save();
        } else if (const auto setup = action == "setup" ? pages_.edit(page()) : std::nullopt) {
            board_ = core::AnalysisBoard(*core::new_record(view_.type(), *setup), context_.services.engine);
        }
    }

    void list_lines() {
        std::vector<TableRow> rows;
        for (const MoveValue& value : board_.values()) {
            const std::vector<std::string>& line = value.prospect.line;
            rows.push_back({{value.move(), styles::strong},
                            worth_text(value.prospect),
                            value.table_result ? "tables: " + *value.table_result
                            : value.is_in_book ? "book"
                                               : "",
                            join(std::span(line).subspan(1, std::min<std::size_t>(line.size() - 1, 5)))});
        }
        const Picture table = headed_table({"Move", "Worth", "", "Then"}, rows);
        if (context_.uses_keys()) {
            page_through(table, context_.keyboard, context_.screen);
        } else {
            context_.screen.print(table);
        }
    }

    void save() {
        if (const std::string file = pages_.ask_text(page(), "Save the game and its branches as:");
            !file.empty()) {
            const auto saved = core::save_record(typed_path(file), board_.record_text());
            pages_.say(
                saved ? TextLine(fmt::format("Saved to {}.", file))
                      : TextLine(core::sentence(saved.error().within("not saved").message), styles::warning));
        }
    }

    const Context& context_;
    const GameView& view_;
    core::AnalysisBoard board_;
    BoardPages pages_;
};

}  // namespace

Exit analyse_record(const Context& context, const GameView& view, const records::Record& record,
                    std::size_t ply) {
    const Result<void> done = AnalysisScreen(context, view, record, ply).run();
    return done ? Exit::ok : give_up(context.console, done.error(), Exit::no_engine);
}

}  // namespace parlour::terminal
