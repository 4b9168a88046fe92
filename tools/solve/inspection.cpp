#include "tools/solve/inspection.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <functional>
#include <system_error>
#include <utility>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tools/solve/registry.hpp"

namespace parlour::solve {
namespace {

/// Returns what to print of a table.
using Inspect =
    std::function<Result<std::string>(const SolvableGame&, const Inspector&, const tables::Tablebase&)>;

/// Visits each set up to its last table, so that a gap is a fault.
Result<void> inspect_all(const Workspace& workspace, std::ostream& out, const Inspect& inspect) {
    tables::BlockCache cache;
    int tables = 0;
    int faults = 0;
    for (const SolvableGame& game : solvable_games()) {
        for (std::vector<Inspector> set : game.inspectors(workspace.folder)) {
            tables::Catalogue catalogue;
            std::ranges::transform(set, std::back_inserter(catalogue), &Inspector::spec);
            const tables::Tablebase tablebase(workspace.folder, catalogue, cache);
            while (!set.empty() && !tablebase.has(set.back().spec.number)) {
                set.pop_back();
            }
            for (const Inspector& inspector : set) {
                ++tables;
                if (const auto inspected = inspect(game, inspector, tablebase); !inspected) {
                    workspace.workers.report(inspected.error().message);
                    ++faults;
                } else if (!(out << *inspected << std::flush)) {
                    return fail(errors::bad_file, "cannot write to standard output: {}",
                                system_message(errno));
                }
            }
        }
    }
    if (tables == 0) {
        return fail(errors::bad_file,
                    "there are no tables in {}; `parlour-solve merrills` or `oware` makes some",
                    printable(workspace.folder.string()));
    }
    if (faults > 0) {
        return fail(errors::bad_file,
                    "{} of {} tables failed; solving again replaces any that is missing or damaged", faults,
                    tables);
    }
    return {};
}

/// One that a game reaches, unless the table has next to none.
std::size_t random_slot(const Inspector& inspector, Random& random) {
    constexpr int most_draws = 1000;
    std::size_t slot = random.below(inspector.slots);
    for (int draws = 1; draws < most_draws && !inspector.holds(slot); ++draws) {
        slot = random.below(inspector.slots);
    }
    return slot;
}

/// Returns how many slots were checked.
Result<std::size_t> check_slots(const Inspector& inspector, const tables::Tablebase& tablebase,
                                const Sampling& sampling, const Workers& workers) {
    constexpr std::size_t slots_per_job = 100;
    const bool is_whole = inspector.slots <= 1000 * sampling.slots;
    const std::size_t count = is_whole ? inspector.slots : sampling.slots;
    std::vector<std::optional<std::string>> faults((count + slots_per_job - 1) / slots_per_job);
    std::atomic<bool> has_failed = false;
    std::atomic<std::size_t> checked = 0;
    workers.share(faults.size(), [&](std::size_t job) {
        Random random(hash_combine(hash_combine(sampling.seed, inspector.spec.number), job));
        const std::size_t end = std::min((job + 1) * slots_per_job, count);
        for (std::size_t index = job * slots_per_job; index < end && !has_failed; ++index) {
            const std::size_t slot = is_whole ? index : random_slot(inspector, random);
            if (!inspector.holds(slot)) {
                continue;
            }
            ++checked;
            faults[job] = inspector.check(tablebase, slot);
            if (faults[job]) {
                has_failed = true;
            }
        }
    });
    const auto fault = std::ranges::find_if(faults, &std::optional<std::string>::has_value);
    if (fault != faults.end()) {
        return fail(errors::bad_file, "{}: {}", inspector.spec.name, **fault);
    }
    return checked.load();
}

}  // namespace

Result<void> verify(const Workspace& workspace, const Sampling& sampling, std::ostream& out) {
    const auto inspect = [&](const SolvableGame& /*game*/, const Inspector& inspector,
                             const tables::Tablebase& tablebase) -> Result<std::string> {
        const Result<void> is_intact = workspace.check(inspector.spec);
        const auto checked =
            is_intact ? check_slots(inspector, tablebase, sampling, workspace.workers) : is_intact.error();
        if (!checked) {
            return checked.error();
        }
        return fmt::format("{}: {} of {} slots agree with their moves\n", inspector.spec.name, *checked,
                           inspector.slots);
    };
    return inspect_all(workspace, out, inspect);
}

Result<void> print_statistics(const Workspace& workspace, std::ostream& out) {
    std::string_view last_game;
    const auto inspect = [&](const SolvableGame& game, const Inspector& inspector,
                             const tables::Tablebase& /*tablebase*/) -> Result<std::string> {
        const Result<Pages> pages = workspace.load(inspector.spec);
        if (!pages) {
            return pages.error();
        }
        const bool is_first = std::exchange(last_game, game.name) != game.name;
        std::error_code ignored;
        return fmt::format("{}{}\t{}\t{}\n", is_first ? fmt::format("table\tbytes\t{}\n", game.columns) : "",
                           inspector.spec.name,
                           std::filesystem::file_size(inspector.spec.path_in(workspace.folder), ignored),
                           inspector.count(*pages));
    };
    return inspect_all(workspace, out, inspect);
}

}  // namespace parlour::solve
