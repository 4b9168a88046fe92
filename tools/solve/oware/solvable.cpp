#include "tools/solve/oware/solvable.hpp"

#include <array>

#include "base/text.hpp"
#include "games/oware/game.hpp"
#include "tools/solve/oware/retrograde.hpp"

namespace parlour::oware {
namespace {

constexpr int default_seeds = 20;

Result<std::vector<solve::Step>> steps(const solve::Scope& scope) {
    if (scope.is_whole) {
        return fail(errors::bad_argument, "all of Oware is too large; give --seeds");
    }
    if (const std::string house_rules = scope.rules.house_rules(); !house_rules.empty()) {
        return fail(errors::bad_argument, "Oware has no tables for {}", house_rules);
    }
    std::vector<solve::Step> steps;
    for (int seeds = 0; seeds <= scope.size.value_or(default_seeds); ++seeds) {
        const Layer layer{variant_named(scope.rules.variant().name), seeds};
        const auto slots = static_cast<double>(layer.slots());
        const auto fewer =
            static_cast<double>(tables::binomials[Layer::dividers + 1][seeds + Layer::dividers - 1]);
        steps.push_back(
            {{layer.spec()},
             {.seconds = slots * 365e-9,
              .memory = 2 * slots + std::max(fewer, 0.6 * slots),
              .disk = 0.5 * slots},
             [layer](const solve::Workspace& workspace) { return solve_layer(layer, workspace); }});
    }
    return steps;
}

std::optional<std::string> check(const tables::Tablebase& tablebase, Layer layer, std::size_t slot) {
    const Position position(layer.variant, layer.houses_at(slot));
    const auto fault = [&](const std::string& what) {
        return fmt::format("{}: {}", to_text(position), what);
    };
    const std::optional<int> stored = probe(tablebase, position.houses(), layer.seeds);
    if (!stored) {
        return fault("it cannot be looked up");
    }
    const bool is_over = position.verdict().has_value();
    int best = is_over ? gain_by_sweep(position) : -layer.seeds;
    for (const Move move : is_over ? Position::Moves() : position.moves()) {
        const std::optional<int> gain = gain_of(tablebase, position, move);
        if (!gain) {
            return fault(to_text(move, Seat::p1) + " cannot be looked up");
        }
        best = std::max(best, *gain);
    }
    return best == *stored
               ? std::nullopt
               : std::optional(fault(fmt::format("the table says {}, and its moves say {}", *stored, best)));
}

std::string count(const Pages& pages) {
    std::array<std::uint64_t, 256> counts{};
    for (const std::int8_t gain : pages.as<const std::int8_t>()) {
        ++counts[gain + 128];
    }
    std::vector<std::string> words;
    for (int gain = -128; gain < 128; ++gain) {
        if (counts[gain + 128] > 0) {
            words.push_back(fmt::format("{}:{}", gain, counts[gain + 128]));
        }
    }
    return fmt::format("{}\t{}", pages.bytes().size(), join(words));
}

std::vector<std::vector<solve::Inspector>> inspectors(const std::filesystem::path& /*folder*/) {
    std::vector<std::vector<solve::Inspector>> variants;
    for (const Variant variant : {Variant::abapa, Variant::awari}) {
        variants.emplace_back();
        for (int seeds = 0; seeds <= most_table_seeds; ++seeds) {
            const Layer layer{variant, seeds};
            variants.back().push_back({layer.spec(), layer.slots(),
                                       [layer](const tables::Tablebase& tablebase, std::size_t slot) {
                                           return check(tablebase, layer, slot);
                                       },
                                       count});
        }
    }
    return variants;
}

}  // namespace

solve::SolvableGame solvable_game() {
    return {.name = "oware",
            .size_flag = "seeds",
            .least_size = 0,
            .most_size = [](const RuleSet& /*rules*/) { return most_table_seeds; },
            .steps = steps,
            .inspectors = inspectors,
            .columns = "boards\tnet_gain:boards"};
}

}  // namespace parlour::oware
