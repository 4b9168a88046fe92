#include "tools/solve/runner.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/process.hpp"
#include "system/resources.hpp"
#include "tools/solve/machine.hpp"

namespace parlour::solve {
namespace {

namespace fs = std::filesystem;

bool is_done(const Step& step, const Workspace& workspace) {
    return std::ranges::all_of(step.tables, [&](const tables::TableSpec& spec) {
        const Result<void> checked = workspace.check(spec);
        if (std::error_code ignored; !checked && fs::exists(spec.path_in(workspace.folder), ignored)) {
            workspace.workers.report(checked.error().message + ", and will be made again");
        }
        return static_cast<bool>(checked);
    });
}

Needs needs_of(const std::vector<Step>& steps) {
    constexpr double indices_and_threads = 100e6;
    Needs needs;
    for (const Step& step : steps) {
        needs.seconds += step.needs.seconds;
        needs.memory = std::max(needs.memory, step.needs.memory + indices_and_threads);
        needs.disk += step.needs.disk;
    }
    return needs;
}

Result<void> check_room(const Needs& needs, const fs::path& folder, std::optional<double> memory) {
    if (memory && needs.memory > *memory) {
        return fail(errors::no_room, "--memory allows only {}; raise it, or ask for a smaller set",
                    size_text(*memory));
    }
    if (const auto free = static_cast<double>(read_resources().free_memory); needs.memory > free) {
        return fail(errors::no_room, "only {} of memory is free; ask for a smaller set", size_text(free));
    }
    if (const double free = free_disk(folder); needs.disk > free) {
        return fail(errors::no_room, "only {} of disk is free; choose another --dir, or a smaller set",
                    size_text(free));
    }
    return {};
}

}  // namespace

Result<void> run_steps(std::vector<Step> steps, const Workspace& workspace, std::optional<double> memory) {
    const auto& report = workspace.workers.report;
    const fs::path folder = steps.front().tables.front().path_in(workspace.folder).parent_path();
    const Result<Descriptor> lock = claim_folder(folder, "another solver");
    if (!lock) {
        return lock.error();
    }
    std::erase_if(steps, [&](const Step& step) { return is_done(step, workspace); });
    if (steps.empty()) {
        report(fmt::format("{} already has these tables.", printable(folder.string())));
        return {};
    }
    const Needs needs = needs_of(steps);
    const int cores = std::min(core_count(), workspace.workers.threads);
    report(fmt::format("This takes about {}, {} of memory, and {} of disk in {}.",
                       time_text(needs.seconds / cores), size_text(needs.memory), size_text(needs.disk),
                       printable(folder.string())));
    if (auto fits = check_room(needs, folder, memory); !fits) {
        return fits;
    }

    const auto started = std::chrono::steady_clock::now();
    const auto elapsed = [started] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    };
    double done = 0;
    for (const Step& step : steps) {
        // Until some work has been timed, the estimate is the better guide.
        const double pace = (elapsed() + 5.0 / cores) / (done + 5);
        report(fmt::format("{:3.0f}%, {} left: {}", 100 * done / needs.seconds,
                           time_text((needs.seconds - done) * pace), step.tables.front().name));
        if (auto solved = step.solve(workspace); !solved) {
            return solved;
        }
        done += step.needs.seconds;
    }
    report(fmt::format("Solved in {}.", time_text(elapsed())));
    return {};
}

}  // namespace parlour::solve
