#include <algorithm>
#include <iostream>

#include "base/spelling.hpp"
#include "cli/flags.hpp"
#include "cli/tool.hpp"
#include "tools/bench/benchmark.hpp"

namespace parlour::bench {
namespace {

std::vector<Benchmark> benchmarks() {
    return {speed(), paths(), hard(), mistakes(), latency(), soak(), playouts(), match(), client()};
}

std::string usage() {
    std::string text = "Usage: parlour-bench BENCHMARK [--FLAG VALUE]...\n\n";
    for (const Benchmark& benchmark : benchmarks()) {
        text += fmt::format("  {:10} {}\n", benchmark.name, benchmark.summary);
    }
    return text + "\nEach takes --help. Keep the machine quiet while one runs.\n";
}

Result<void> run(const Benchmark& benchmark, const std::vector<std::string>& words) {
    std::vector<Flag> known;
    known.reserve(benchmark.settings.size());
    for (const auto& [name, default_value, help] : benchmark.settings) {
        known.push_back(
            {name, "VALUE", default_value.empty() ? help : fmt::format("{} ({})", help, default_value)});
    }
    auto flags =
        Flags::read(words, known, fmt::format("parlour-bench {}: {}\n", benchmark.name, benchmark.summary));
    if (!flags) {
        return flags.error();
    }
    if (const auto answer = flags->answer("parlour-bench")) {
        std::cout << *answer;
        return {};
    }
    if (!flags->operands().empty()) {
        return fail(errors::bad_argument, "{} was not expected", quote(flags->operands().front()));
    }
    Arguments arguments;
    for (const Setting& setting : benchmark.settings) {
        arguments.values[setting.name] = flags->text(setting.name).value_or(setting.default_value);
    }
    if (auto finished = flags->finish(benchmark.name); !finished) {
        return finished;
    }
    try {
        benchmark.run(arguments);
    } catch (const std::invalid_argument& error) {
        return fail(errors::bad_argument, "{}", error.what());
    }
    return {};
}

Result<void> dispatch(const std::vector<std::string>& words) {
    if (words.empty() || words.front() == "--help" || words.front() == "-h") {
        std::cout << usage();
        return {};
    }
    std::vector<std::string_view> names;
    for (const Benchmark& benchmark : benchmarks()) {
        if (benchmark.name == words.front()) {
            return run(benchmark, {words.begin() + 1, words.end()});
        }
        names.push_back(benchmark.name);
    }
    return fail(errors::bad_argument, "{} is not a benchmark{}", quote(words.front()),
                did_you_mean(words.front(), names));
}

}  // namespace
}  // namespace parlour::bench

int main(int argc, char** argv) {
    return parlour::run_tool("parlour-bench", {argv + 1, argv + argc}, parlour::bench::dispatch);
}
