#include "clients/terminal/screens/saved_games_table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::terminal {
namespace {

using TableRow = std::vector<TextLine>;

/// A row's last cell sets no column's width, so it may be long.
std::vector<TextLine> in_columns(const std::vector<TableRow>& rows) {
    std::vector<int> widths;
    for (const TableRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].width() + 2);
        }
    }
    std::vector<TextLine> lines;
    for (const TableRow& row : rows) {
        TextLine& line = lines.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            line.append(padded(row[column], widths[column]));
        }
    }
    return lines;
}

}  // namespace

std::vector<TextLine> saved_game_rows(std::span<const core::ListedGame> games) {
    std::vector<TableRow> rows;
    for (const auto& [file, game] : games) {
        if (game) {
            TextLine result = game->outcome ? TextLine(game->result())
                                            : TextLine(fmt::format("{}, ply {}", game->result(), game->plies),
                                                       styles::accent);
            result.add(game->rules.house_rules().empty() ? "" : ", house rules", styles::faint);
            rows.push_back({{game->date, styles::faint},
                            {game->rules.variant().title, styles::strong},
                            game->players(),
                            result});
        } else {
            rows.push_back({TextLine("cannot be read: " + file.filename().string(), styles::warning)});
        }
    }
    return in_columns(rows);
}

Picture saved_games_table(std::span<const core::ListedGame> games) {
    Picture table;
    for (const TextLine& row : saved_game_rows(games)) {
        table.add(TextLine(fmt::format("{:3}. ", table.height() + 1), styles::faint).append(row));
    }
    return table;
}

Picture tally_table(std::span<const core::ListedGame> games) {
    std::vector<TableRow> rows(1);
    for (const char* const heading : {"Player", "Game", "Against", "Won", "Drawn", "Lost"}) {
        rows.front().emplace_back(heading, styles::strong);
    }
    for (const core::Tally& tally : tally_games(games)) {
        rows.push_back({tally.person, tally.game, tally.opponent, fmt::format("{:3}", tally.won),
                        fmt::format("{:5}", tally.drawn), fmt::format("{:4}", tally.lost)});
    }
    Picture table;
    for (TextLine& line : rows.size() > 1 ? in_columns(rows) : std::vector<TextLine>()) {
        table.add(std::move(line));
    }
    return table;
}

}  // namespace parlour::terminal
