#include "clients/core/engines/table_values.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace parlour::core {
namespace {

std::optional<int> gain_in(std::string_view value) {
    return parse_integer(value, -1000, 1000);
}

}  // namespace

std::string table_text(std::string_view value) {
    if (const auto gain = gain_in(value)) {
        return fmt::format("net gain {:+}", *gain);
    }
    const std::vector<std::string_view> words = split(value, ' ');
    if (value.starts_with("slow_")) {
        return fmt::format("draw (a {} that is too slow)", words.front().substr(words.front().find('_') + 1));
    }
    if (words.size() == 2) {
        return fmt::format("{}, capture or end in {} {}", words[0], words[1],
                           words[1] == "1" ? "ply" : "plies");
    }
    return std::string(value);
}

std::string table_result(std::string_view value, bool is_opponents, int lead) {
    if (const auto gain = gain_in(value)) {
        return fmt::format("{:+}", lead + (is_opponents ? -*gain : *gain));
    }
    if (!value.starts_with("win") && !value.starts_with("loss")) {
        return "draw";
    }
    return value.starts_with("win") != is_opponents ? "win" : "loss";
}

}  // namespace parlour::core
