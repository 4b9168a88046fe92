#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

#include "system/process.hpp"

// Metrics in Prometheus's text format.
namespace parlour::prometheus {

inline constexpr std::string_view content_type = "text/plain; version=0.0.4; charset=utf-8";

inline std::string metric_head(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP {0} {2}\n# TYPE {0} {1}\n", name, type, help);
}

/// A counter is known by its name.
std::string metric(std::string_view name, std::string_view help, auto value) {
    return metric_head(name, name.ends_with("_total") ? "counter" : "gauge", help) +
           fmt::format("{} {}\n", name, value);
}

/// The labels' values are the program's own words, which need no escapes.
std::string labelled_metric(std::string_view name, std::string_view help, std::string_view label,
                            const auto& counts) {
    std::string text = metric_head(name, "counter", help);
    for (const auto& [value, count] : counts) {
        text += fmt::format("{}{{{}=\"{}\"}} {}\n", name, label, value, count);
    }
    return text;
}

inline std::string resident_memory() {
    return metric("process_resident_memory_bytes", "Resident memory.", resident_bytes());
}

}  // namespace parlour::prometheus
