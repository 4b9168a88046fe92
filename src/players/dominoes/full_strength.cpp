#include "players/dominoes/full_strength.hpp"

#include <algorithm>
#include <memory>

#include "base/cpu.hpp"
#include "base/embed.hpp"
#include "players/dominoes/determinizer.hpp"
#include "search/hidden/search.hpp"

namespace parlour::dominoes {

PARLOUR_EMBED(dominoes_network, "dominoes/network.bin")

namespace {

const Result<players::LearntFile>& built_in_file() {
    static const auto file = players::LearntFile::read(
        dominoes_network(), players::LearntKind::network<Encoder::shape>("dominoes"));
    return file;
}

const Network& network_in(std::string_view body) {
    return *reinterpret_cast<const Network*>(body.data());
}

/// For the trees, when the session has no hash memory.
using SpareMemory = std::array<std::byte, std::size_t{256} << 10>;

Play representative_of(Play play, const View& view) {
    return {play.tile, first_arm_like(play.arm, view.table(), view.settings())};
}

/// One of each set of plays that come to the same thing, in the policy's order.
std::vector<Play> moves_to_search(const std::vector<Play>& plays, const View& view, const World& world) {
    Candidates options = world.options();
    search::sort_likeliest_first(options);
    std::vector<Play> moves;
    for (const auto& option : options) {
        if (std::ranges::any_of(plays,
                                [&](Play play) { return representative_of(play, view) == option.move; })) {
            moves.push_back(option.move);
        }
    }
    return moves;
}

Assessments assessments_of(const std::vector<search::Estimate<Play>>& estimates,
                           const std::vector<Play>& plays, const View& view) {
    Assessments assessments;
    for (const auto& [depth, score, worth, line] : estimates) {
        for (const Play play : plays) {
            if (play == line.front()) {
                assessments.push_back({play, depth, score, {line.begin() + 1, line.end()}, worth});
            } else if (representative_of(play, view) == line.front()) {
                assessments.push_back({play, depth, score, {}, worth});
            }
        }
    }
    return assessments;
}

/// What the network thinks of each move, as if it were the sum of their results in `deals` deals.
std::vector<std::int64_t> presumed_worths(const std::vector<Play>& moves, const World& world, int deals) {
    const int pip = world.worth_of_a_pip();
    std::vector<std::int64_t> worths;
    std::ranges::transform(moves, std::back_inserter(worths), [&](Play move) {
        return std::int64_t{world.network->worth_of(move, world.position, world.common)} * pip * deals / 100;
    });
    return worths;
}

}  // namespace

players::LearntKind network_kind(const RuleSet& rules) {
    return players::LearntKind::network<Encoder::shape>(rules.game().name);
}

Result<void> check_network() {
    return built_in_file() ? Result<void>() : built_in_file().error().within("the built-in network");
}

const Network& built_in_network() {
    return network_in(built_in_file()->body);
}

Assessments assess_fully(const View& view, const Deals& deals, const std::vector<Play>& plays,
                         const players::Task& task, const Sampling& sampling, std::uint64_t seed,
                         const std::function<void(const Assessments&)>& report) {
    search::HiddenSearchOptions options{
        .seed = seed,
        .margin = players::variety_margin(task.options.variety, search::whole_game / 500),
        .threads = task.options.rung ? 1 : task.options.threads,
        .ranks_all = task.options.multi_pv > 1 && !task.options.rung,
        .is_solvable = deals.are_hands_known(),
        .presumed_worlds = sampling.prior_deals,
        .nodes = sampling.nodes};
    std::unique_ptr<SpareMemory> spare;
    if (task.options.transposition) {
        spare = task.memory.empty() ? std::make_unique_for_overwrite<SpareMemory>() : nullptr;
        options.memory = spare ? *spare : task.memory;
    }
    const NetworkPolicy network(
        task.options.network.empty() ? built_in_network() : network_in(task.options.network),
        task.options.instruction_set, view.settings());
    Determinizer determinizer(view, deals);
    determinizer.use(network, sampling, pace_of(view.settings()));
    Random any(0);
    const World world = determinizer.world_of(deals.position(deals.pick(any), any));
    const std::vector<Play> moves = moves_to_search(plays, view, world);
    options.presumed_worths = presumed_worths(moves, world, sampling.prior_deals);
    return with_cpu(task.options.instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
        search::HiddenSearch<Determinizer, Cpu> search(determinizer, moves, options, task.control);
        return assessments_of(
            search.run([&](const auto& estimates) { report(assessments_of(estimates, plays, view)); }), plays,
            view);
    });
}

}  // namespace parlour::dominoes
