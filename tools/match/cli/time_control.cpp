#include "tools/match/cli/time_control.hpp"

namespace parlour::match {
namespace {

bool is_infinite(std::string_view text) {
    return text == "inf" || text == "infinite";
}

/// Removes the text up to a separator, and the separator. None if there is no separator.
std::optional<std::string_view> take_before(std::string_view& rest, char separator) {
    const std::size_t end = rest.find(separator);
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    return std::exchange(rest, rest.substr(end + 1)).substr(0, end);
}

}  // namespace

std::optional<TimeControl> read_time_control(const FlagValue& value) {
    const std::string whole = value.text().value_or("inf");
    if (is_infinite(whole)) {
        return std::nullopt;
    }
    const auto duration = [&value](std::string_view text) {
        return value.part(text).seconds(0).value_or(Milliseconds{});
    };
    std::string_view rest = whole;
    const std::string_view moves = take_before(rest, '/').value_or("inf");
    const std::string_view minutes = take_before(rest, ':').value_or("0");
    const auto seconds = take_before(rest, '+');
    TimeControl control{.moves = is_infinite(moves) ? 0 : value.part(moves).number(0, 10'000).value_or(0),
                        .time = 60 * duration(minutes) + duration(seconds.value_or(rest)),
                        .increment = duration(seconds ? rest : "0")};
    // In `0+1` the first move has its increment.
    control.time = control.time.count() == 0 ? control.increment : control.time;
    if (control.time.count() == 0) {
        value.refuse("some time on the clock, as in 10+0.1");
    }
    return control;
}

}  // namespace parlour::match
