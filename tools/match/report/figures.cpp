#include "tools/match/report/figures.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {
namespace {

constexpr const char* dash = "-";

TextTable pairings_table(const Summary& summary) {
    const Tournament& tournament = summary.tournament();
    TextTable table{
        .title = "Pairings",
        .headings = {"Engine", "Against", "Wins", "Draws", "Losses", "Score", "Elo", "Normalized Elo", "LOS",
                     tournament.games_per_lineup() == 2 && tournament.rules.sides() == 2
                         ? "Pairs 0-2"
                         : "Rounds, worst first"},
        .word_columns = 2};
    for (const auto& [pair, tally] : summary.ledger.tally().pairs()) {
        const Estimate score = tally.sample.score();
        table.rows.push_back(
            {summary.name(pair.first), summary.name(pair.second), std::to_string(tally.wins),
             std::to_string(tally.draws), std::to_string(tally.losses),
             fmt::format("{} +/- {:.1f}", percent_text(score.value), 100 * score.error.value_or(0)),
             elo_text(tally.sample.elo()), elo_text(tally.sample.normalized_elo()),
             percent_text(tally.sample.los()),
             tally.round_counts.empty() ? dash : '[' + join(tally.round_counts, ", ") + ']'});
    }
    return table;
}

TextTable forfeits_table(const Summary& summary) {
    TextTable table{.title = "Forfeits", .headings = {"Engine"}};
    for (const ErrorCode fault : faults) {
        table.headings.emplace_back(fault.name);
    }
    for (const Standing& standing : summary.standings) {
        if (std::ranges::max(standing.tally.forfeits) > 0) {
            auto& row = table.rows.emplace_back(1, summary.name(standing.engine));
            for (const std::int64_t count : standing.tally.forfeits) {
                row.push_back(std::to_string(count));
            }
        }
    }
    return table;
}

TextTable skills_table(const Summary& summary) {
    TextTable table{.title = "The skill for a rating", .headings = {"Elo", "Skill"}, .word_columns = 0};
    for (const auto& [elo, skill] : summary.wanted_skills) {
        table.rows.push_back({std::to_string(elo), skill ? std::to_string(*skill) : "out of range"});
    }
    if (table.rows.empty()) {
        for (const auto [skill, elo] : summary.skill_curve) {
            table.rows.push_back({std::to_string(elo), std::to_string(skill)});
        }
    }
    return table;
}

}  // namespace

std::string elo_text(const std::optional<Estimate>& elo) {
    if (!elo) {
        return dash;
    }
    // Adding zero turns a negative zero positive.
    const std::string value = fmt::format("{:+.1f}", std::round(elo->value * 10) / 10 + 0.0);
    if (elo->kind != Estimate::Kind::value) {
        return (elo->kind == Estimate::Kind::at_least ? "> " : "< ") + value;
    }
    return elo->error ? fmt::format("{} +/- {:.1f}", value, *elo->error) : value;
}

std::string percent_text(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string headline(const Summary& summary) {
    return fmt::format("{}: {}", printable(summary.tournament().title()),
                       count_of(summary.ledger.tally().games(), "game"));
}

TextTable ratings_table(const Summary& summary) {
    const bool has_bounds = std::ranges::any_of(summary.standings, [](const Standing& standing) {
        return standing.rating && standing.rating->kind != Estimate::Kind::value;
    });
    const std::string_view mean = has_bounds ? "the mean of those without a bound" : "the mean";
    TextTable table{.title = fmt::format("Ratings, with 95% intervals; 0 is {}",
                                         summary.tournament().is_calibration() ? "random play" : mean),
                    .headings = {"Engine", "Elo", "Games", "Score"}};
    for (const auto& [engine, tally, rating] : summary.standings) {
        table.rows.push_back({summary.name(engine), elo_text(rating), std::to_string(tally.games),
                              tally.possible == 0 ? dash
                                                  : percent_text(static_cast<double>(tally.points) /
                                                                 static_cast<double>(tally.possible))});
    }
    return table;
}

std::vector<TextTable> detail_tables(const Summary& summary) {
    std::vector tables{pairings_table(summary), forfeits_table(summary), skills_table(summary)};
    std::erase_if(tables, [](const TextTable& table) { return table.rows.empty(); });
    return tables;
}

bool has_sprt(const Summary& summary) {
    return summary.ledger.extent().runs_sprt();
}

std::optional<std::string> sprt_text(const Summary& summary) {
    if (!has_sprt(summary)) {
        return std::nullopt;
    }
    const Sprt& sprt = *summary.ledger.extent().sprt;
    return fmt::format("SPRT [{}, {}], {} model: LLR {:.2f} ({:.2f}, {:.2f}), {}", sprt.elo0, sprt.elo1,
                       name_of(sprt.model), summary.ledger.llr(), sprt.lower_bound(), sprt.upper_bound(),
                       name_of(sprt.state_at(summary.ledger.llr())));
}

}  // namespace parlour::match
