#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/result.hpp"
#include "base/text.hpp"

// A benchmark prints its figures. One that cannot finish throws, and `main` reports why.
namespace parlour::bench {

struct Setting {
    std::string name;
    std::string default_value;
    std::string help;
};

/// The value of each of a benchmark's flags.
struct Arguments {
    std::map<std::string, std::string> values;

    const std::string& text(const std::string& flag) const { return values.at(flag); }

    int count(const std::string& flag) const {
        if (const auto number = parse_integer<int>(text(flag)); number > 0) {
            return *number;
        }
        throw std::invalid_argument(
            fmt::format("--{} needs a number above 0, not {}", flag, quote(text(flag))));
    }
};

struct Benchmark {
    std::string_view name;
    std::string_view summary;
    std::vector<Setting> settings;
    void (*run)(const Arguments& arguments);
};

template <typename T>
T or_throw(Result<T> result) {  // NOLINT(performance-unnecessary-value-param): any value is moved out.
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

Benchmark speed();
Benchmark paths();
Benchmark hard();
Benchmark mistakes();
Benchmark latency();
Benchmark soak();
Benchmark playouts();
Benchmark match();
Benchmark client();

}  // namespace parlour::bench
