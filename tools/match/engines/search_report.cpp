#include "tools/match/engines/search_report.hpp"

#include <algorithm>
#include <limits>

namespace parlour::match {
namespace {

using protocol::Info;
using protocol::InfoScore;

constexpr std::int64_t forced_win = std::numeric_limits<std::int32_t>::max();

}  // namespace

void SearchReport::note(std::string_view line) {
    protocol::Reply reply = protocol::parse_reply(line);
    auto* const info = std::get_if<Info>(&reply);
    if (info == nullptr) {
        return;
    }
    for (const auto count : {&Info::nodes, &Info::nps, &Info::tbhits, &Info::time, &Info::hashfull}) {
        info_.*count = info->*count ? info->*count : info_.*count;
    }
    if (info->score && info->score->bound == InfoScore::Bound::exact && info->multipv.value_or(1) == 1) {
        info_.score = {info->score->unit, std::clamp(info->score->value, -forced_win, forced_win)};
        info_.depth = info->depth;
        info_.seldepth = info->seldepth;
        info_.pv = std::move(info->pv);
    }
}

void SearchReport::scale_score(std::int64_t factor) {
    if (info_.score) {
        const bool is_mate = info_.score->unit == InfoScore::Unit::mate;
        info_.score->value *= is_mate ? std::clamp<std::int64_t>(factor, -1, 1) : factor;
    }
}

std::optional<std::int64_t> SearchReport::score() const {
    if (!info_.score) {
        return std::nullopt;
    }
    if (info_.score->unit == InfoScore::Unit::mate) {
        return info_.score->value > 0 ? forced_win : -forced_win;
    }
    return info_.score->value;
}

}  // namespace parlour::match
