#include "clients/terminal/kit/keys.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::terminal {
namespace {

using Kind = Key::Kind;

constexpr char escape_byte = '\x1b';

struct Decoded {
    Key key;
    std::size_t length;
};

Key key_of_byte(char byte) {
    switch (byte) {
    case '\r':
    case '\n':
        return {Kind::enter};
    case '\t':
        return {Kind::tab};
    case '\b':
    case '\x7f':
        return {Kind::backspace};
    case '\x04':
        return {Kind::eof};
    case '\f':
        return {Kind::redraw};
    case escape_byte:
        return {Kind::escape};
    default:
        return static_cast<unsigned char>(byte) < ' ' ? Key{Kind::unknown} : Key{Kind::letter, byte};
    }
}

/// Only a press of the first button is a click. The terminal counts from 1.
Key mouse_key(int button, int column, int row) {
    return button == 0 ? Key{Kind::click, 0, column - 1, row - 1} : Key{Kind::redraw};
}

Key key_of_sequence(std::string_view parameters, char final_byte) {
    if (parameters.starts_with('<')) {
        const auto fields = split(parameters.substr(1), ';');
        const auto field = [&](std::size_t index) {
            return parse_integer(fields[index], 0, 9999).value_or(-1);
        };
        return fields.size() == 3 && final_byte == 'M' ? mouse_key(field(0), field(1), field(2))
                                                       : Key{Kind::redraw};
    }
    switch (final_byte) {
    case 'A':
        return {Kind::up};
    case 'B':
        return {Kind::down};
    case 'C':
        return {Kind::right};
    case 'D':
        return {Kind::left};
    case 'H':
        return {Kind::home};
    case 'F':
        return {Kind::end};
    case 'Z':
        return {Kind::back_tab};
    case '~':
        if (parameters == "1" || parameters == "7") {
            return {Kind::home};
        }
        return {parameters == "4" || parameters == "8" ? Kind::end : Kind::unknown};
    default:
        return {Kind::unknown};
    }
}

/// For bytes that begin with `ESC [` or `ESC O`. None while the sequence is unfinished.
std::optional<Decoded> decode_sequence(std::string_view bytes) {
    if (bytes.starts_with("\x1b[M")) {
        const auto field = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]) - ' '; };
        return bytes.size() < 6 ? std::nullopt
                                : std::optional(Decoded{mouse_key(field(3), field(4), field(5)), 6});
    }
    // The Linux console's function keys would otherwise leave a letter behind.
    if (bytes.starts_with("\x1b[[")) {
        return bytes.size() < 4 ? std::nullopt : std::optional(Decoded{{Kind::unknown}, 4});
    }
    const std::size_t last = bytes.find_first_not_of("0123456789:;<=>? ", 2);
    if (last == std::string_view::npos) {
        return std::nullopt;
    }
    if (bytes[last] < ' ') {
        return Decoded{{Kind::unknown}, last};
    }
    return Decoded{key_of_sequence(bytes.substr(2, last - 2), bytes[last]), last + 1};
}

std::optional<Decoded> decode(std::string_view bytes, std::span<const KeySequence> sequences) {
    for (const KeySequence& sequence : sequences) {
        if (bytes.starts_with(sequence.bytes)) {
            return Decoded{{sequence.kind}, sequence.bytes.size()};
        }
    }
    if (bytes.starts_with("\x1b[") || bytes.starts_with("\x1bO")) {
        return decode_sequence(bytes);
    }
    if (bytes == "\x1b") {
        return std::nullopt;
    }
    return Decoded{key_of_byte(bytes.front()), bytes.starts_with("\r\n") ? 2U : 1U};
}

}  // namespace

std::optional<int> Key::digit() const {
    return kind == Kind::letter && letter >= '0' && letter <= '9' ? std::optional(letter - '0')
                                                                  : std::nullopt;
}

std::optional<Key> take_key(std::string& bytes, bool is_all, std::span<const KeySequence> sequences) {
    if (bytes.empty()) {
        return std::nullopt;
    }
    auto decoded = decode(bytes, sequences);
    if (!decoded && is_all) {
        decoded = Decoded{{bytes.size() == 1 ? Kind::escape : Kind::unknown}, bytes.size()};
    }
    if (!decoded) {
        return std::nullopt;
    }
    bytes.erase(0, decoded->length);
    return decoded->key;
}

}  // namespace parlour::terminal
