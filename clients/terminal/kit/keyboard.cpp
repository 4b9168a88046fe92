#include "clients/terminal/kit/keyboard.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace parlour::terminal {
namespace {
/// How long an escape may be the start of a sequence.
constexpr Milliseconds escape_wait{40};
}  // namespace

std::optional<Key> Keyboard::read_key(std::optional<Milliseconds> limit) {
    if (typed_ahead_.empty()) {
        return read_fresh_key(limit);
    }
    const Key key = typed_ahead_.front();
    typed_ahead_.pop_front();
    return key;
}

std::optional<Key> Keyboard::read_fresh_key(std::optional<Milliseconds> limit) {
    const auto& sequences = console_.abilities().keys;
    while (true) {
        if (const auto key = take_key(bytes_, false, sequences)) {
            return key;
        }
        const auto event = console_.read(bytes_, bytes_.empty() ? limit : escape_wait);
        if (event == Console::Event::redraw) {
            return Key{Key::Kind::redraw};
        }
        if (event == Console::Event::end && bytes_.empty()) {
            return Key{Key::Kind::eof};
        }
        if (event != Console::Event::bytes) {
            return take_key(bytes_, true, sequences);
        }
    }
}

std::optional<std::string> Keyboard::read_line(std::optional<Milliseconds> limit) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + limit.value_or(Milliseconds());
    std::string ahead;
    for (const Key& key : std::exchange(typed_ahead_, {})) {
        if (key.kind == Key::Kind::letter || key.kind == Key::Kind::enter) {
            ahead += key.kind == Key::Kind::enter ? '\n' : key.letter;
        }
    }
    bytes_.insert(0, ahead);
    std::size_t end = 0;
    while ((end = bytes_.find('\n')) == std::string::npos) {
        bytes_.resize(std::min(bytes_.size(), longest_typed_line + 1));
        const auto left = std::chrono::ceil<Milliseconds>(std::max(deadline - Clock::now(), {}));
        const auto event = console_.read(bytes_, limit ? std::optional(left) : std::nullopt);
        if (limit && event == Console::Event::timeout) {
            return std::nullopt;
        }
        if (event == Console::Event::end) {
            if (bytes_.empty()) {
                return std::nullopt;
            }
            bytes_ += '\n';
        }
    }
    std::string_view line = std::string_view(bytes_).substr(0, end);
    if (constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF"; line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    std::string text(end > longest_typed_line ? too_long : trim(line));
    bytes_.erase(0, end + 1);
    return text;
}

bool Keyboard::has_input() {
    return !bytes_.empty() || console_.read(bytes_, Milliseconds(0)) == Console::Event::bytes;
}

Keyboard::Heard Keyboard::overhear_keys(Milliseconds limit) {
    const auto key = read_fresh_key(limit);
    if (!key) {
        return Heard::nothing;
    }
    // After either of these, a q may be a letter of a command.
    const bool is_typing =
        std::ranges::any_of(typed_ahead_, [](Key old) { return old.is(':') || old.is('t'); });
    if (key->kind == Key::Kind::eof || (key->is('q') && !is_typing)) {
        if (key->kind == Key::Kind::eof) {
            typed_ahead_ = {*key};
        } else {
            typed_ahead_.clear();
        }
        return Heard::quit;
    }
    if (key->kind == Key::Kind::redraw || key->kind == Key::Kind::click) {
        return Heard::redraw;
    }
    if ((!key->confirms() || !typed_ahead_.empty()) && typed_ahead_.size() < longest_typed_line) {
        typed_ahead_.push_back(*key);
    }
    return Heard::impatience;
}

Keyboard::Heard Keyboard::overhear_lines(Milliseconds limit) {
    // Piped lines wait their turn.
    const bool listens = console_.abilities().is_interactive();
    const auto event = listens ? console_.read(bytes_, limit) : console_.pause(limit);
    if (!listens || event == Console::Event::timeout) {
        return Heard::nothing;
    }
    if (event == Console::Event::end || bytes_ == "q\n" || bytes_ == "quit\n") {
        bytes_.clear();
        return Heard::quit;
    }
    return event == Console::Event::bytes ? Heard::impatience : Heard::redraw;
}

}  // namespace parlour::terminal
