#include "clients/terminal/coach/review_report.hpp"

#include "clients/core/coach/review_summary.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/coach/judging.hpp"
#include "clients/terminal/kit/columns.hpp"
#include "clients/terminal/kit/graph.hpp"

namespace parlour::terminal {
namespace {

Picture move_table(std::span<const core::MoveReview> moves, const core::Seats& seats) {
    std::vector<TableRow> rows;
    for (const core::MoveReview& move : moves) {
        TextLine remarks(explain(move, seats));
        if (move.tables) {
            const auto& [before, after] = *move.tables;
            remarks.add(fmt::format("{}tables: {}{}", remarks.width() > 0 ? " " : "", before,
                                    before == after ? "" : ", now " + after),
                        before == after ? styles::faint : styles::warning);
        }
        rows.push_back({{fmt::format("{:>6}", move.number), styles::faint},
                        seats.name(move.seat),
                        {move.move(), styles::strong},
                        fmt::format("{:>4}", core::percent_text(move.played.chance)),
                        grade_word(move),
                        remarks});
    }
    Picture table;
    for (TextLine& line : in_columns(rows)) {
        table.add(std::move(line));
    }
    return table;
}

}  // namespace

Picture ReviewReport::every_move() const {
    return move_table(moves, seats);
}

Picture ReviewReport::worst(std::size_t most) const {
    const std::vector<core::MoveReview> found = worst_moves(moves, most);
    return stack({{TextLine(found.empty() ? "No mistake was found." : "The worst mistakes", styles::strong)},
                  move_table(found, seats)},
                 0);
}

Picture ReviewReport::accuracy() const {
    std::vector<std::string_view> headings{"", "Accuracy", "Doubtful", "Mistakes", "Blunders"};
    std::vector<TableRow> rows;
    for (const Seat seat : seats.all()) {
        const core::SeatReview review = review_of_seat(seat, record, moves);
        rows.push_back({seats.name(seat),
                        fmt::format("{:>8}", review.accuracy ? fmt::format("{}%", *review.accuracy) : "-"),
                        fmt::format("{:8}", review.doubtful), fmt::format("{:8}", review.mistakes),
                        fmt::format("{:8}", review.blunders)});
        if (review.luck) {
            rows.back().emplace_back(fmt::format("{:>11}", core::percent_text(review.lost)));
            rows.back().emplace_back(fmt::format("{:>4}", core::change_text(*review.luck)));
        }
    }
    if (record.type->has_deals) {
        headings.insert(headings.end(), {"Chance lost", "Luck"});
    }
    return headed_table(headings, rows);
}

Picture ReviewReport::graph(int rows, const Look& look) const {
    if (moves.empty()) {
        return {};
    }
    std::string heading = core::sentence(seats.possessive(followed) + " chance of winning, move by move");
    heading.pop_back();
    return stack({{TextLine(heading, styles::strong)},
                  column_graph(chances_of(followed, record, moves), core::sure_win, rows, {}, look)},
                 0);
}

}  // namespace parlour::terminal
