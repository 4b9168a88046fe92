#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "clients/terminal/kit/console.hpp"
#include "clients/terminal/kit/keys.hpp"

namespace parlour::terminal {

/// Far more than any command. Of a longer line only `too_long` is left, so that no part of it is obeyed.
inline constexpr std::size_t longest_typed_line = 8192;
inline constexpr std::string_view too_long = "(a line of over 8192 bytes)";

/// Keys and typed lines, from one buffer, so that nothing is lost in going from one to the other.
class Keyboard {
public:
    explicit Keyboard(Console& console) : console_(console) {}

    /// How long `read_key` may wait before it gives a `redraw`, as a running clock needs; or none.
    using Pulse = std::function<std::optional<Milliseconds>()>;
    void set_pulse(Pulse pulse) { pulse_ = std::move(pulse); }

    Key read_key() { return read_key(pulse_ ? pulse_() : std::nullopt).value_or(Key{Key::Kind::redraw}); }
    /// None if the time ran out.
    std::optional<Key> read_key(std::optional<Milliseconds> limit);
    /// None at the end of the input, or if the time ran out.
    std::optional<std::string> read_line(std::optional<Milliseconds> limit = {});
    /// Whether anything has been typed, or piped, that has not been read.
    bool has_input();
    void put_back(const std::string& line) { bytes_.insert(0, line + '\n'); }

    enum class Heard : std::uint8_t { nothing, redraw, impatience, quit };

    /// Listens while it is not the player's turn. What is typed is kept for when it is, apart from a
    /// request to quit, and a bare Enter, which would play a move unseen.
    Heard overhear_keys(Milliseconds limit);
    Heard overhear_lines(Milliseconds limit);

private:
    std::optional<Key> read_fresh_key(std::optional<Milliseconds> limit);

    Console& console_;
    Pulse pulse_;
    std::string bytes_;
    std::deque<Key> typed_ahead_;
};

}  // namespace parlour::terminal
