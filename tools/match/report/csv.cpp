#include <algorithm>

#include "base/text.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

/// Quoted, and with an apostrophe in front of what a spreadsheet would run as a formula.
std::string text_cell(std::string_view text) {
    std::string cell = trim(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string number_cell(std::optional<double> number) {
    return number ? fmt::format("{:.6f}", *number) : "";
}

/// The value, its error, and the kind of bound if it is one.
std::string estimate_cells(const std::optional<Estimate>& estimate) {
    constexpr std::array bounds{"", "at_least", "at_most"};
    return estimate ? fmt::format("{},{},{}", number_cell(estimate->value), number_cell(estimate->error),
                                  bounds[static_cast<std::size_t>(estimate->kind)])
                    : ",,";
}

}  // namespace

std::string csv_report(const Summary& summary) {
    std::string text =
        "engine,opponent,wins,draws,losses,score,elo,elo_error,elo_bound,normalized_elo,normalized_elo_error,"
        "los,"
        "round_counts,rating,rating_error,rating_bound,opponent_rating,opponent_rating_error,opponent_rating_"
        "bound\r\n";
    const auto rating_cells = [&summary](std::size_t engine) {
        return estimate_cells(std::ranges::find(summary.standings, engine, &Standing::engine)->rating);
    };
    for (const auto& [pair, tally] : summary.ledger.tally().pairs()) {
        const auto normalized = tally.sample.normalized_elo();
        text += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", text_cell(summary.name(pair.first)),
                            text_cell(summary.name(pair.second)), tally.wins, tally.draws, tally.losses,
                            number_cell(tally.sample.score().value), estimate_cells(tally.sample.elo()),
                            normalized ? number_cell(normalized->value) : "",
                            normalized ? number_cell(normalized->error) : "", number_cell(tally.sample.los()),
                            join(tally.round_counts), rating_cells(pair.first), rating_cells(pair.second));
    }
    return text;
}

}  // namespace parlour::match
