#include "tools/match/results/summary.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace parlour::match {
namespace {

std::vector<Standing> rank(const Ledger& ledger) {
    const Tally& tally = ledger.tally();
    const auto ratings = fit_ratings(tally.engines().size(), tally.meetings(), ledger.tournament().anchor());
    std::vector<Standing> standings;
    standings.reserve(ratings.size());
    for (std::size_t engine = 0; engine < ratings.size(); ++engine) {
        standings.push_back({engine, tally.engines()[engine], ratings[engine]});
    }
    // A bound from few rounds may lie below those whom the engine swept, so its kind comes first.
    std::ranges::stable_sort(standings, std::greater(), [](const Standing& standing) {
        if (!standing.rating) {
            return std::pair(0, 0.0);
        }
        constexpr std::array class_by_kind{2, 3, 1};
        return std::pair(class_by_kind[static_cast<std::size_t>(standing.rating->kind)],
                         standing.rating->value);
    });
    return standings;
}

/// A skill that is no stronger than a lower one is left out, so that each rating has one skill.
std::vector<SkillRating> trace_curve(const Summary& summary) {
    std::map<int, int> by_skill;
    for (const auto& [engine, tally, rating] : summary.standings) {
        const auto skill = summary.tournament().engines[engine].skill;
        if (skill && rating && rating->kind == Estimate::Kind::value) {
            by_skill[*skill] = static_cast<int>(std::lround(rating->value));
        }
    }
    std::vector<SkillRating> curve;
    for (const auto& [skill, elo] : by_skill) {
        if (curve.empty() || elo > curve.back().elo) {
            curve.push_back({skill, elo});
        }
    }
    return curve;
}

std::optional<int> skill_for(const std::vector<SkillRating>& curve, int elo) {
    const auto above = std::ranges::lower_bound(curve, elo, {}, &SkillRating::elo);
    if (above == curve.end() || above == curve.begin()) {
        return above != curve.end() && above->elo == elo ? std::optional(above->skill) : std::nullopt;
    }
    const SkillRating& below = *std::prev(above);
    const double share = static_cast<double>(elo - below.elo) / (above->elo - below.elo);
    return static_cast<int>(std::lround(std::lerp(below.skill, above->skill, share)));
}

/// Such as `2, 6-9`.
std::string list_rounds(const std::vector<RoundRange>& ranges) {
    constexpr std::size_t most_named = 100;
    std::vector<std::string> names;
    for (const auto [first, last] : std::span(ranges).first(std::min(ranges.size(), most_named))) {
        names.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    return join(names, ", ") +
           (ranges.size() > most_named ? fmt::format(" and more, up to {}", ranges.back().last) : "");
}

std::vector<std::string> find_warnings(const Ledger& ledger) {
    std::vector<std::string> warnings;
    if (const Tally& tally = ledger.tally(); tally.repeats() > 0) {
        warnings.push_back(
            fmt::format("{} of the {} games repeated an earlier game, so only {} distinct games count. More "
                        "openings would cure it.",
                        tally.repeats(), tally.games(), tally.games() - tally.repeats()));
    }
    if (!ledger.missing().empty()) {
        warnings.push_back(ledger.extent().error || ledger.extent().shard.count > 1
                               ? "The run was stopped before its end."
                               : "Rounds missing, wholly or in part: " + list_rounds(ledger.missing()) + '.');
    }
    std::vector<RoundRange> doubled;
    for (const std::int32_t round : ledger.doubled()) {
        if (doubled.empty() || doubled.back().last + 1 < round) {
            doubled.push_back({round, round});
        }
        doubled.back().last = round;
    }
    if (!doubled.empty()) {
        warnings.push_back("Rounds doubled, and counted once: " + list_rounds(doubled) + '.');
    }
    if (ledger.extent().sprt && ledger.extent().shard.count > 1) {
        warnings.emplace_back(
            "A shard does not run the SPRT: `report` does, on the journals of all the shards.");
    }
    return warnings;
}

}  // namespace

Summary summarise(const Ledger& ledger, const std::vector<int>& wanted_ratings) {
    Summary summary{.ledger = ledger, .standings = rank(ledger), .warnings = find_warnings(ledger)};
    summary.skill_curve = trace_curve(summary);
    for (const int elo : wanted_ratings) {
        summary.wanted_skills.emplace_back(elo, skill_for(summary.skill_curve, elo));
    }
    return summary;
}

}  // namespace parlour::match
