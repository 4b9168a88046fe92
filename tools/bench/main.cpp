#include <exception>
#include <iostream>

#include <boost/program_options.hpp>

#include "tools/bench/benchmark.hpp"

namespace parlour::bench {
namespace {

namespace po = boost::program_options;

std::vector<Benchmark> benchmarks() {
    return {
        speed(), latency(), playouts(), match(), client(),
    };
}

void print_usage(std::ostream& out) {
    out << "Usage: parlour-bench BENCHMARK [--FLAG VALUE]...\n\n";
    for (const Benchmark& benchmark : benchmarks()) {
        out << fmt::format("  {:10} {}\n", benchmark.name, benchmark.summary);
    }
    out << "\nEach takes --help. Keep the machine quiet while one runs.\n";
}

void run(const Benchmark& benchmark, const std::vector<std::string>& words) {
    Arguments arguments;
    po::options_description flags(fmt::format("parlour-bench {}, {}", benchmark.name, benchmark.summary));
    for (const auto& [name, default_value, help] : benchmark.flags) {
        auto* const value = po::value(&arguments.values[name]);
        flags.add_options()(name.c_str(), default_value.empty() ? value : value->default_value(default_value),
                            help.c_str());
    }
    flags.add_options()("help,h", "print this");
    po::variables_map given;
    po::store(po::command_line_parser(words)
                  .options(flags)
                  .positional({})
                  .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
                  .run(),
              given);
    po::notify(given);
    if (given.contains("help")) {
        std::cout << flags;
    } else {
        benchmark.run(arguments);
    }
}

int dispatch(const std::vector<std::string>& words) {
    const std::string name = words.empty() ? "" : words.front();
    for (const Benchmark& benchmark : benchmarks()) {
        if (benchmark.name == name) {
            run(benchmark, {words.begin() + 1, words.end()});
            return 0;
        }
    }
    const bool wants_help = name == "--help" || name == "-h";
    print_usage(wants_help ? std::cout : std::cerr);
    return wants_help ? 0 : 2;
}

}  // namespace
}  // namespace parlour::bench

int main(int argc, char** argv) {
    try {
        return parlour::bench::dispatch({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "parlour-bench: " << parlour::printable(error.what()) << '\n';
        // Program_options' errors, and ours for a bad flag, are logic errors.
        return dynamic_cast<const std::logic_error*>(&error) != nullptr ? 2 : 1;
    }
}
