#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/rule_set.hpp"
#include "tables/merrills/sector.hpp"
#include "tables/tablebase.hpp"

namespace parlour::merrills {

/// The tables of one set of rules. No two sets share a file.
class TableSet {
public:
    /// For `standard`.
    TableSet() = default;
    /// `rules` names the settings, in the headers and as the folder.
    TableSet(const Settings& settings, std::string rules) : settings_(settings), rules_(std::move(rules)) {}

    /// Refuses rules whose values the tables could not hold.
    static Result<TableSet> of(const RuleSet& rules);
    /// The set that belongs in a folder of this name, inside the game's.
    static Result<TableSet> named(std::string_view name);

    const Settings& settings() const { return settings_; }
    std::string folder() const;
    /// Each comes after those that its moves lead to, except that M-O and O-M lead to each other.
    std::vector<Sector> sectors() const;
    tables::TableSpec spec(Sector sector) const;
    tables::Catalogue catalogue() const;

private:
    Settings settings_;
    /// Empty for `standard`, whose tables are of the first format version.
    std::string rules_;
};

}  // namespace parlour::merrills
