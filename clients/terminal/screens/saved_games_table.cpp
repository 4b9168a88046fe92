#include "clients/terminal/screens/saved_games_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/core/saves/rating.hpp"
#include "clients/terminal/kit/columns.hpp"

namespace parlour::terminal {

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
    std::vector<TableRow> rows;
    for (const core::Tally& tally : tally_games(games)) {
        rows.push_back({tally.person, tally.game, tally.opponent, fmt::format("{:3}", tally.won),
                        fmt::format("{:5}", tally.drawn), fmt::format("{:4}", tally.lost)});
    }
    return headed_table({"Player", "Game", "Against", "Won", "Drawn", "Lost"}, rows);
}

Picture ratings_table(std::span<const core::ListedGame> games, const Look& look) {
    std::vector<TableRow> rows;
    for (const core::Rating& rating : rate_people(games)) {
        rows.push_back({rating.person, rating.variant->title, rating.text(look.ascii),
                        fmt::format("{:11}", rating.games)});
    }
    return headed_table({"Player", "Game", "Rating", "Rated games"}, rows);
}

}  // namespace parlour::terminal
