#include "clients/core/state/clock_notes.hpp"

#include "base/text.hpp"

namespace parlour::core {
namespace {

constexpr std::string_view control_tag = "TimeControl";
constexpr std::string_view clocks_tag = "Clocks";
constexpr std::string_view clock_opening = "[%clk ";

/// With its brackets. Empty, at the comment's end, if there is none.
std::string_view clock_command(std::string_view comment) {
    const std::size_t start = comment.find(clock_opening);
    const std::size_t end = comment.find(']', start);
    return end == std::string_view::npos ? comment.substr(comment.size())
                                         : comment.substr(start, end + 1 - start);
}

}  // namespace

std::optional<Clocks> recall_clocks(const records::Record& record) {
    const auto control = TimeControl::from_tag(record.details.tags.find(control_tag).value_or(""));
    const std::string text = record.details.tags.find(clocks_tag).value_or("");
    std::vector<Milliseconds> times;
    for (const std::string_view field : split(text, ',')) {
        const auto time = parse_seconds(trim(field));
        if (!time) {
            return std::nullopt;
        }
        times.push_back(*time);
    }
    return control && std::ssize(times) == record.game->seats() ? std::optional(Clocks(*control, times))
                                                                : std::nullopt;
}

void note_clocks(const TimeControl& control, std::span<const Milliseconds> times, records::Tags& tags) {
    std::vector<std::string> fields;
    std::ranges::transform(times, std::back_inserter(fields), seconds_text);
    tags.set(control_tag, control.tag());
    tags.set(clocks_tag, join(fields, ","));
}

void apply_timeout(records::Record& record) {
    const std::optional<Clocks> clocks = recall_clocks(record);
    const Seat mover = record.game->turn();
    if (clocks && clocks->times({})[index_of(mover)].count() == 0 && record.game->forfeit(mover, "timeout")) {
        record.details.stated.reset();
    }
}

std::optional<Milliseconds> time_in_comment(std::string_view comment) {
    const std::string_view command = clock_command(comment);
    if (command.empty()) {
        return std::nullopt;
    }
    const auto fields = split(trim(command.substr(0, command.size() - 1).substr(clock_opening.size())), ':');
    const auto hours = parse_integer(fields.front(), 0, 999);
    const auto minutes = fields.size() == 3 ? parse_integer(fields[1], 0, 59) : std::nullopt;
    const auto seconds = parse_seconds(fields.back());
    if (!hours || !minutes || !seconds) {
        return std::nullopt;
    }
    return std::chrono::hours(*hours) + std::chrono::minutes(*minutes) + *seconds;
}

std::string without_time(std::string_view comment) {
    const std::string_view command = clock_command(comment);
    return join(split_words(std::string(comment).erase(command.data() - comment.data(), command.size())));
}

std::string with_time(std::string_view comment, Milliseconds time) {
    const std::chrono::hh_mm_ss face(time);
    return std::string(trim(fmt::format("{}{}:{:02}:{:02}.{:03}] {}", clock_opening, face.hours().count(),
                                        face.minutes().count(), face.seconds().count(),
                                        face.subseconds().count(), without_time(comment))));
}

}  // namespace parlour::core
