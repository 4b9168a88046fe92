#include "tools/solve/merrills/solvable.hpp"

#include <array>
#include <set>
#include <system_error>

#include "games/merrills/notation.hpp"
#include "tables/merrills/probe.hpp"
#include "tools/solve/merrills/arrivals.hpp"
#include "tools/solve/merrills/solvers.hpp"
#include "tools/solve/merrills/swings.hpp"

namespace parlour::merrills {
namespace {

constexpr int default_men = 12;

int men_in_all(const RuleSet& rules) {
    return 2 * Settings::of(rules).men;
}

double size_of(Sector sector) {
    return sector.exists() ? static_cast<double>(sector.bytes()) : 0;
}

/// The rates are those of the whole standard game. Small sectors are quicker.
solve::Step step_for(Sector sector, const TableSet& set) {
    const auto slots = static_cast<double>(sector.slots());
    const auto solve = [sector, set](const solve::Workspace& workspace) {
        return (sector.is_placing() ? solve_placing : solve_moving)(sector, {set, workspace});
    };
    const Sector reply = sector.after_move(0);
    if (sector.is_placing()) {
        return {{set.spec(sector)},
                {.seconds = slots * 40e-9,
                 .memory = size_of(sector) + Arrivals::bytes_for(sector),
                 .disk = 0.035 * slots},
                solve};
    }
    const auto loaded_for = [&set](Sector side) {
        return Arrivals::bytes_for(side) + static_cast<double>(Swings::bytes_for(side, set));
    };
    const double both = slots + (reply == sector ? 0 : size_of(reply));
    solve::Step step{{set.spec(sector)},
                     {.seconds = both * 110e-9,
                      .memory = 2.5 * both + std::max(loaded_for(sector), loaded_for(reply)),
                      .disk = 0.13 * both},
                     solve};
    if (reply != sector) {
        step.tables.push_back(set.spec(reply));
    }
    return step;
}

Result<std::vector<solve::Step>> steps(const solve::Scope& scope) {
    const Result<TableSet> set = TableSet::of(scope.rules);
    if (!set) {
        return set.error();
    }
    if (scope.is_whole && set->settings().steps_while_placing) {
        return fail(errors::bad_argument, "{} has tables only for the moving phase; give --men",
                    scope.rules.variant().name);
    }
    const bool is_whole = scope.is_whole || (!scope.size && men_in_all(scope.rules) <= default_men);
    std::vector<solve::Step> steps;
    for (const Sector sector : set->sectors()) {
        const bool is_small =
            !sector.is_placing() && sector.mover + sector.opponent <= scope.size.value_or(default_men);
        if ((is_whole || is_small) && (sector.is_placing() || sector.mover <= sector.opponent)) {
            steps.push_back(step_for(sector, *set));
        }
    }
    return steps;
}

std::string text_of(const std::optional<Prospect>& prospect) {
    return fmt::format("{} {}", name_of(prospect.value().value), prospect->distance.value_or(0));
}

std::optional<std::string> check(const tables::Tablebase& tablebase, const VariantPosition& position) {
    const auto fault = [&](const std::string& what) {
        return fmt::format("{}: {}", to_text(NumberedPosition{position}), what);
    };
    const std::optional<Prospect> best = prospect_by_moves(tablebase, position);
    const std::optional<Prospect> stored = probe(tablebase, position);
    if (!stored || !best) {
        return fault(stored ? "one of its moves cannot be looked up" : "it cannot be looked up");
    }
    if (stored->value != best->value || (stored->distance && stored->distance != best->distance)) {
        return fault(fmt::format("the table says {}, and its moves say {}", text_of(stored), text_of(best)));
    }
    return std::nullopt;
}

/// Each class of positions counts once, though a symmetric row holds several of its images.
std::string count(Sector sector, const Pages& pages) {
    std::array<std::uint64_t, 5> counts{};
    int longest_loss = 0;
    const std::span<const std::uint8_t> bytes = pages.as<const std::uint8_t>();
    std::vector<Points> sets;
    const Board& board = sector.board();
    std::size_t slot = 0;
    for (const Points others : sector.orbits().least_sets()) {
        const Images images = images_of(board, others);
        std::vector<int> symmetries;
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            if (images[symmetry] == others) {
                symmetries.push_back(symmetry);
            }
        }
        if (!symmetries.empty() || sector.is_placing()) {
            list_sets(board.points() & ~others, sector.mover, sets);
        }
        for (std::size_t rank = 0; rank < sector.row_length(); ++rank, ++slot) {
            if ((!sector.is_placing() || sector.may_arise(sets[rank], others)) &&
                std::ranges::all_of(symmetries, [&](int symmetry) {
                    return board.image_of(sets[rank], symmetry) >= sets[rank];
                })) {
                const std::uint8_t byte = bytes[sector.offset_of(slot)];
                ++counts[static_cast<int>(sector.value_in(byte, slot)) + 2];
                longest_loss = std::max(longest_loss, sector.is_placing() ? 0 : distance_of_loss(Code{byte}));
            }
        }
    }
    const auto [losses, slow_losses, draws, slow_wins, wins] = counts;
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}", wins, slow_wins, draws, slow_losses, losses, longest_loss);
}

std::vector<solve::Inspector> inspectors_of(const TableSet& set) {
    std::vector<solve::Inspector> all;
    for (const Sector sector : set.sectors()) {
        all.push_back({set.spec(sector), sector.slots(),
                       [sector](const tables::Tablebase& tablebase, std::size_t slot) {
                           return check(tablebase, sector.position_at(slot));
                       },
                       [sector](const Pages& pages) { return count(sector, pages); },
                       [sector](std::size_t slot) { return sector.may_arise(sector.position_at(slot)); }});
    }
    return all;
}

std::vector<std::vector<solve::Inspector>> inspectors(const std::filesystem::path& folder) {
    const TableSet standard;
    std::set<std::string> names;
    std::error_code is_absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder / standard.folder(), is_absent)) {
        names.insert(entry.path().filename());
    }
    std::vector<std::vector<solve::Inspector>> sets{inspectors_of(standard)};
    for (const std::string& name : names) {
        if (const Result<TableSet> set = TableSet::named(name)) {
            sets.push_back(inspectors_of(*set));
        }
    }
    return sets;
}

}  // namespace

solve::SolvableGame solvable_game() {
    return {.name = "merrills",
            .size_flag = "men",
            .least_size = 2 * fewest_men,
            .most_size = men_in_all,
            .steps = steps,
            .inspectors = inspectors,
            .columns = "wins\tslow_wins\tdraws\tslow_losses\tlosses\tlongest_loss"};
}

}  // namespace parlour::merrills
