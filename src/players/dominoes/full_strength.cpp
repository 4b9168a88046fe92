#include "players/dominoes/full_strength.hpp"

#include <algorithm>
#include <memory>

#include "base/cpu.hpp"
#include "players/dominoes/determinizer.hpp"
#include "search/hidden/search.hpp"

namespace parlour::dominoes {
namespace {

/// For the trees, when the session has no hash memory.
using SpareMemory = std::array<std::byte, std::size_t{256} << 10>;

Play representative_of(Play play, const View& view) {
    return {play.tile, first_arm_like(play.arm, view.table(), view.settings())};
}

/// One of each set of plays that come to the same thing, in the policy's order.
std::vector<Play> moves_to_search(const std::vector<Play>& plays, const View& view,
                                  Determinizer determinizer) {
    Random any(0);
    search::Nodes uncounted = 0;
    Candidates options = determinizer.next(any, uncounted).options();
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
    for (const auto& [depth, score, line] : estimates) {
        for (const Play play : plays) {
            if (play == line.front()) {
                assessments.push_back({play, depth, score, {line.begin() + 1, line.end()}});
            } else if (representative_of(play, view) == line.front()) {
                assessments.push_back({play, depth, score});
            }
        }
    }
    return assessments;
}

}  // namespace

Assessments assess_fully(const View& view, const Deals& deals, const std::vector<Play>& plays,
                         const players::Task& task, std::uint64_t seed,
                         const std::function<void(const Assessments&)>& report) {
    search::HiddenSearchOptions options{
        .seed = seed,
        .margin = players::variety_margin(task.options.variety, search::whole_game / 500),
        .threads = task.options.threads,
        .ranks_all = task.options.multi_pv > 1,
        .is_solvable = deals.are_hands_known()};
    std::unique_ptr<SpareMemory> spare;
    if (task.options.transposition) {
        spare = task.memory.empty() ? std::make_unique_for_overwrite<SpareMemory>() : nullptr;
        options.memory = spare ? *spare : task.memory;
    }
    const Determinizer determinizer(view, deals);
    return with_cpu(task.options.instruction_set, [&]<typename Cpu>(Cpu /*cpu*/) {
        search::HiddenSearch<Determinizer, Cpu> search(
            determinizer, moves_to_search(plays, view, determinizer), options, task.control);
        return assessments_of(
            search.run([&](const auto& estimates) { report(assessments_of(estimates, plays, view)); }), plays,
            view);
    });
}

}  // namespace parlour::dominoes
