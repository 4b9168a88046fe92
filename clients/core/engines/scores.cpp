#include "clients/core/engines/scores.hpp"

#include <algorithm>
#include <cstdlib>

#include "protocol/scales.hpp"

namespace parlour::core {
namespace {

bool is_certain(protocol::InfoScore score) {
    const std::int64_t size = std::abs(std::max<std::int64_t>(score.value, -winning_score));
    return size > protocol::winning_cycle && size <= protocol::table_win;
}

}  // namespace

std::string score_text(protocol::InfoScore score) {
    if (score.unit == protocol::InfoScore::Unit::mate) {
        return fmt::format("{} in {}", score.value > 0 ? "wins" : "loses",
                           std::abs(std::clamp<std::int64_t>(score.value, -999, 999)));
    }
    if (is_certain(score)) {
        return score.value > 0 ? "wins" : "loses";
    }
    return fmt::format("{:+.2f}", score_value(score) / 100.0);
}

int score_value(protocol::InfoScore score) {
    if (score.unit == protocol::InfoScore::Unit::mate || is_certain(score)) {
        return score.value > 0 ? winning_score : -winning_score;
    }
    return static_cast<int>(std::clamp<std::int64_t>(score.value, 1 - winning_score, winning_score - 1));
}

}  // namespace parlour::core
