#include "clients/core/state/clocks.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace parlour::core {
namespace {

using namespace std::chrono_literals;

/// `seconds_per_unit` is that of the number before the plus.
std::optional<TimeControl> parse_control(std::string_view text, int seconds_per_unit) {
    const std::vector<std::string_view> fields = split(text, '+');
    const auto base = parse_seconds(trim(fields.front()));
    const auto increment = fields.size() == 1 ? 0ms : parse_seconds(trim(fields.back()));
    if (fields.size() > 2 || !base || !increment || *base == 0ms || *base * seconds_per_unit > 24h ||
        *increment > 10min) {
        return std::nullopt;
    }
    return TimeControl{*base * seconds_per_unit, *increment};
}

}  // namespace

Milliseconds steady_time() {
    return std::chrono::floor<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

Result<TimeControl> TimeControl::parse(std::string_view text) {
    if (const auto control = parse_control(text, 60)) {
        return *control;
    }
    return fail(errors::bad_value,
                "a clock is minutes for the game (above 0, up to 1440) and seconds a move (up to 600), as in "
                "5+3, not {}",
                quote(text));
}

std::optional<TimeControl> TimeControl::from_tag(std::string_view text) {
    return parse_control(text, 1);
}

std::string TimeControl::tag() const {
    return seconds_text(base) + "+" + seconds_text(increment);
}

std::optional<Milliseconds> parse_seconds(std::string_view text) {
    constexpr double week = 7 * 24 * 3600;
    double seconds = 0;
    const char* const end = text.data() + text.size();
    const auto [stopped_at, error] = std::from_chars(text.data(), end, seconds, std::chars_format::fixed);
    const bool is_good = error == std::errc{} && stopped_at == end && seconds >= 0 && seconds <= week;
    return is_good ? std::optional(Milliseconds(std::llround(seconds * 1000))) : std::nullopt;
}

std::string seconds_text(Milliseconds time) {
    return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

std::string clock_face(Milliseconds time) {
    const std::chrono::hh_mm_ss face(std::chrono::ceil<std::chrono::seconds>(time));
    return face.hours() > 0h ? fmt::format("{}:{:02}:{:02}", face.hours().count(), face.minutes().count(),
                                           face.seconds().count())
                             : fmt::format("{}:{:02}", face.minutes().count(), face.seconds().count());
}

std::vector<Milliseconds> Clocks::times(Milliseconds now) const {
    std::vector<Milliseconds> left = times_;
    if (running_) {
        left[index_of(*running_)] = std::max(left[index_of(*running_)] - (now - started_at_), 0ms);
    }
    return left;
}

void Clocks::start(Seat seat, Milliseconds now) {
    stop(now);
    running_ = seat;
    started_at_ = now;
}

void Clocks::stop(Milliseconds now) {
    times_ = times(now);
    running_.reset();
}

Milliseconds Clocks::press(Seat seat, Milliseconds now) {
    stop(now);
    return times_[index_of(seat)] += control_.increment;
}

}  // namespace parlour::core
