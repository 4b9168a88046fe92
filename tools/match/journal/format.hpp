#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "base/result.hpp"
#include "tools/match/journal/played_game.hpp"
#include "tools/match/plan/conditions.hpp"
#include "tools/match/plan/tournament.hpp"

// A journal is one JSON object a line: the header, and then games, with the extent wherever a run changed it.
namespace parlour::match {

struct JournalHeader {
    Tournament tournament;
    Conditions conditions;

    /// Whether its games may be counted with those of the other.
    Result<void> check_against(const JournalHeader& wanted) const;
};

using JournalEntry = std::variant<Extent, PlayedGame>;

/// Several times the header of the largest tournament.
inline constexpr std::size_t longest_journal_line = std::size_t{4} << 20;

/// How every header begins, a tuning's too.
inline constexpr std::string_view journal_signature = R"({"journal":"parlour-match)";

// Each ends with its newline.
std::string to_journal_line(const JournalHeader& header);
std::string to_journal_line(const Extent& extent);
std::string to_journal_line(const PlayedGame& game);

Result<JournalHeader> parse_journal_header(std::string_view line);
/// Refuses a game that the tournament could not have held.
Result<JournalEntry> parse_journal_entry(std::string_view line, const Tournament& tournament);

}  // namespace parlour::match
