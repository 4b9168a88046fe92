#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/match/results/ledger.hpp"

namespace parlour::match {

struct Standing {
    std::size_t engine;
    EngineTally tally;
    std::optional<Estimate> rating;
};

/// A point on the curve of strength. Along the curve both rise.
struct SkillRating {
    int skill;
    int elo;
};

/// What all the reports are made from.
struct Summary {
    /// Closed.
    const Ledger& ledger;
    /// The strongest first.
    std::vector<Standing> standings;
    /// Of a calibration.
    std::vector<SkillRating> skill_curve;
    /// For each rating that the user asked about, the skill that has it, if one does.
    std::vector<std::pair<int, std::optional<int>>> wanted_skills;
    std::vector<std::string> warnings;

    const Tournament& tournament() const { return ledger.tournament(); }
    const std::string& name(std::size_t engine) const { return tournament().engines[engine].name; }
};

Summary summarise(const Ledger& ledger, const std::vector<int>& wanted_ratings = {});

}  // namespace parlour::match
