#include "tools/solve/merrills/solvable.hpp"

#include <array>

#include "games/merrills/notation.hpp"
#include "tables/merrills/probe.hpp"
#include "tools/solve/merrills/solvers.hpp"

namespace parlour::merrills {
namespace {

constexpr int default_men = 12;

double size_of(Sector sector) {
    return sector.exists() ? static_cast<double>(sector.spec().size) : 0;
}

/// The rates are those of the whole game. Small sectors are quicker.
solve::Step step_for(Sector sector) {
    const auto slots = static_cast<double>(sector.slots());
    const double after_capture = size_of(sector.after_move(true));
    if (sector.is_placing()) {
        return {{sector.spec()},
                {.seconds = slots * 135e-9,
                 .memory = 1.1 * slots + size_of(sector.after_move(false)) + after_capture,
                 .disk = 0.08 * slots},
                [sector](const solve::Workspace& workspace) { return solve_placing(sector, workspace); }};
    }
    const Sector reply = sector.after_move(false);
    const double both = slots + (reply == sector ? 0 : size_of(reply));
    solve::Step step{{sector.spec()},
                     {.seconds = both * 145e-9,
                      .memory = 2.5 * both + std::max(after_capture, size_of(reply.after_move(true))),
                      .disk = 0.13 * both},
                     [sector](const solve::Workspace& workspace) { return solve_moving(sector, workspace); }};
    if (reply != sector) {
        step.tables.push_back(reply.spec());
    }
    return step;
}

Result<std::vector<solve::Step>> steps(const solve::Scope& scope) {
    if (scope.variant.value_or("standard") != "standard") {
        return fail(errors::bad_argument, "Merrills has tables only for the standard rules");
    }
    std::vector<solve::Step> steps;
    for (const Sector sector : Sector::all()) {
        const bool is_small =
            !sector.is_placing() && sector.mover + sector.opponent <= scope.size.value_or(default_men);
        if ((scope.is_whole || is_small) && (sector.is_placing() || sector.mover <= sector.opponent)) {
            steps.push_back(step_for(sector));
        }
    }
    return steps;
}

std::string text_of(const std::optional<Prospect>& prospect) {
    return fmt::format("{} {}", name_of(prospect.value().value), prospect->distance.value_or(0));
}

std::optional<std::string> check(const tables::Tablebase& tablebase, const Position& position) {
    const auto fault = [&](const std::string& what) {
        return fmt::format("{}: {}", to_text(NumberedPosition{position}), what);
    };
    Prospect best{Value::loss, position.mover().in_hand == 0 ? std::optional(0) : std::nullopt};
    Position::Moves losing;
    Position::Moves others;
    for (const Move move : position.moves()) {
        const std::optional<Prospect> reply = probe(tablebase, position.after(move));
        (reply && reply->value > Value::draw ? losing : others).push_back(move);
    }
    // A losing move's distance takes a look at every reply, and matters only if all moves lose.
    for (const Move move : others.empty() ? losing : others) {
        const std::optional<Prospect> prospect = prospect_of(tablebase, position, move);
        if (!prospect) {
            return fault(to_text(move) + " cannot be looked up");
        }
        best = prospect->merit() > best.merit() ? *prospect : best;
    }
    const std::optional<Prospect> stored = probe(tablebase, position);
    if (!stored) {
        return fault("it cannot be looked up");
    }
    if (stored->value != best.value || (stored->distance && stored->distance != best.distance)) {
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
    std::size_t slot = 0;
    for (const Points others : Orbits::of(sector.opponent).least_sets()) {
        const Images images = images_of(others);
        std::vector<int> symmetries;
        for (int symmetry = 1; symmetry < symmetry_count; ++symmetry) {
            if (images[symmetry] == others) {
                symmetries.push_back(symmetry);
            }
        }
        if (!symmetries.empty()) {
            list_sets(all_points & ~others, sector.mover, sets);
        }
        for (std::size_t rank = 0; rank < sector.row_length(); ++rank, ++slot) {
            if (std::ranges::all_of(
                    symmetries, [&](int symmetry) { return image_of(sets[rank], symmetry) >= sets[rank]; })) {
                const std::uint8_t byte = bytes[sector.offset_of(slot)];
                ++counts[static_cast<int>(sector.value_in(byte, slot)) + 2];
                longest_loss = std::max(longest_loss, sector.is_placing() ? 0 : distance_of_loss(Code{byte}));
            }
        }
    }
    const auto [losses, slow_losses, draws, slow_wins, wins] = counts;
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}", wins, slow_wins, draws, slow_losses, losses, longest_loss);
}

std::vector<std::vector<solve::Inspector>> inspectors() {
    std::vector<solve::Inspector> all;
    for (const Sector sector : Sector::all()) {
        all.push_back({sector.spec(), sector.slots(),
                       [sector](const tables::Tablebase& tablebase, std::size_t slot) {
                           return check(tablebase, sector.position_at(slot));
                       },
                       [sector](const Pages& pages) { return count(sector, pages); }});
    }
    return {all};
}

}  // namespace

solve::SolvableGame solvable_game() {
    return {.name = "merrills",
            .size_flag = "men",
            .least_size = 2 * fewest_men,
            .most_size = 2 * men_per_side,
            .steps = steps,
            .inspectors = inspectors,
            .columns = "wins\tslow_wins\tdraws\tslow_losses\tlosses\tlongest_loss"};
}

}  // namespace parlour::merrills
