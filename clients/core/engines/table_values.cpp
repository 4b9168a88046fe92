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

int lead_of(const Referee& game, Seat seat) {
    const std::vector<int> scores = game.scores();
    return scores.size() == 2 ? scores[index_of(seat)] - scores[index_of(opponent_of(seat))] : 0;
}

std::optional<std::string> result_after(const Referee& game, Seat seat,
                                        const std::optional<std::string>& table_value) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const std::string_view decisive = outcome->winner == seat ? "win" : "loss";
        const std::string_view word = outcome->winner ? decisive : "draw";
        return table_result(game.scores().empty() ? word : "0", false, lead_of(game, seat));
    }
    return table_value ? std::optional(table_result(*table_value, true, lead_of(game, seat))) : std::nullopt;
}

}  // namespace parlour::core
