#include "tools/match/play/annotator.hpp"

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "system/calendar.hpp"
#include "tools/match/journal/format.hpp"

namespace parlour::match {
namespace {

/// A game is one line of the journal, and must leave room there for its moves and for escapes.
constexpr std::size_t most_comment_bytes = longest_journal_line / 4;

double in_seconds(Milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

/// `40/60+0.6`, `0.5/move`, or `-` for none.
std::string time_control_tag(const Limits& limits) {
    if (!limits.clock) {
        return limits.move_time ? fmt::format("{}/move", in_seconds(*limits.move_time)) : "-";
    }
    const auto [moves, time, increment] = *limits.clock;
    return fmt::format("{}{}{}", moves > 0 ? fmt::format("{}/", moves) : "", in_seconds(time),
                       increment.count() > 0 ? fmt::format("+{}", in_seconds(increment)) : "");
}

/// `+0.31`, or `-M4` for a loss in four plies.
std::string score_text(protocol::InfoScore score) {
    if (score.unit == protocol::InfoScore::Unit::mate) {
        return score.value > 0 ? fmt::format("+M{}", 2 * score.value - 1)
                               : fmt::format("-M{}", -2 * score.value);
    }
    return score.value == 0 ? "0.00" : fmt::format("{:+.2f}", static_cast<double>(score.value) / 100);
}

/// With those of the wanted fields that are known.
std::string comment_on(const protocol::Info& info, Milliseconds used, std::optional<Milliseconds> time_left,
                       const CommentFields& fields) {
    const auto wants = [&fields](std::string_view label) { return std::ranges::count(fields, label) > 0; };
    std::string text =
        info.score ? fmt::format("{}/{} ", score_text(*info.score), info.depth.value_or(0)) : "";
    text += fmt::format("{:.3f}s", in_seconds(used));
    if (time_left && wants("tl")) {
        text += fmt::format(", tl={:.3f}s", in_seconds(*time_left));
    }
    if (info.time && wants("latency")) {
        text += fmt::format(", latency={:.3f}s", in_seconds(used) - in_seconds(Milliseconds(*info.time)));
    }
    for (const auto& [label, count] : {std::pair(nodes_label, info.nodes),
                                       {"sd", info.seldepth},
                                       {"nps", info.nps},
                                       {"hashfull", info.hashfull},
                                       {"tbhits", info.tbhits}}) {
        text += count && wants(label) ? fmt::format(", {}={}", label, *count) : "";
    }
    std::string pv = wants("pv") ? printable(join(info.pv)) : "";
    std::erase_if(pv, [](char letter) { return letter == ',' || letter == '"'; });
    return pv.empty() ? text : fmt::format("{}, pv=\"{}\"", text, pv);
}

}  // namespace

Annotator::Annotator(const Plan& plan, const std::vector<std::size_t>& seating, std::size_t opening_plies,
                     CommentFields fields)
    : fields_(std::move(fields)),
      commentary_{.start_time = fmt::format("{:%FT%T %z}", local_time(std::chrono::system_clock::now())),
                  .comments = std::vector<std::string>(opening_plies, std::string(opening_comment))} {
    for (const std::size_t entrant : seating) {
        commentary_.time_controls.push_back(time_control_tag(plan.entrants[entrant].limits));
    }
}

void Annotator::note(std::size_t ply, const SearchReport& search, std::chrono::steady_clock::duration used,
                     std::optional<Milliseconds> time_left) {
    std::string comment =
        comment_on(search.info(), std::chrono::round<Milliseconds>(used), time_left, fields_);
    bytes_ += comment.size();
    if (bytes_ <= most_comment_bytes) {
        // The referee's own moves, such as a draw from the boneyard, have no comment.
        commentary_.comments.resize(ply);
        commentary_.comments.push_back(std::move(comment));
    }
}

Commentary Annotator::finish(std::size_t plies) {
    // An illegal move was noted, but not played.
    commentary_.comments.resize(std::min(commentary_.comments.size(), plies));
    return std::move(commentary_);
}

}  // namespace parlour::match
