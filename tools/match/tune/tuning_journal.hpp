#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "tools/match/journal/growing_file.hpp"
#include "tools/match/plan/conditions.hpp"

namespace parlour::match {

/// A tuning's conditions, and then each round's result, as a JSON object a line. The values are not kept,
/// since the results give them again.
class TuningJournal {
public:
    /// Takes the file for this run alone, and refuses one of another run. With no path it keeps nothing.
    static Result<TuningJournal> open(const std::string& path, const Conditions& conditions);

    /// The first engine's lead in each round that an earlier run played.
    const std::map<std::int32_t, double>& earlier_leads() const { return leads_; }
    Result<void> append(std::int32_t round, double lead);

private:
    /// Returns the size of the text without a torn last line.
    Result<std::size_t> read(std::string_view text, const Conditions& conditions);

    std::optional<GrowingFile> file_;
    std::map<std::int32_t, double> leads_;
};

}  // namespace parlour::match
