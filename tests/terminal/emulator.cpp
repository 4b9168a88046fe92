#include "tests/terminal/emulator.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "base/text.hpp"

namespace parlour::test {

Emulator::Emulator(terminal::Window window) {
    resize(window);
}

void Emulator::feed(std::string_view bytes) {
    pending_ += bytes;
    std::string_view rest = pending_;
    for (std::size_t length = 0; !rest.empty() && (length = take(rest)) > 0;) {
        rest.remove_prefix(length);
    }
    pending_ = std::string(rest);
}

void Emulator::resize(terminal::Window window) {
    window_ = window;
    rows_.assign(window.height, {});
    column_ = row_ = 0;
}

std::string Emulator::text() const {
    std::string all;
    for (const std::vector<std::string>& row : rows_) {
        const std::string line = join(row, "");
        all += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return all;
}

std::pair<int, int> Emulator::find(std::string_view words) const {
    for (int row = 0; row < window_.height; ++row) {
        const std::string line = join(rows_[row], "");
        if (const std::size_t at = line.find(words); at != std::string::npos) {
            return {static_cast<int>(std::ranges::count_if(line.substr(0, at),
                                                           [](char byte) { return (byte & 0xC0) != 0x80; })),
                    row};
        }
    }
    throw std::runtime_error("the screen does not show " + quote(words) + ":\n" + text());
}

void Emulator::obey(std::string_view parameters, char command) {
    if (command == 'H') {
        column_ = row_ = 0;
    } else if (command == 'K' || command == 'J') {
        // After a full row, the cursor is on its last character.
        rows_[row_].resize(std::min(column_, window_.width - 1), " ");
        std::fill(command == 'J' ? rows_.begin() + row_ + 1 : rows_.end(), rows_.end(),
                  std::vector<std::string>());
    } else if (parameters == "?1049") {
        is_spare_screen_ = command == 'h';
        resize(window_);
    } else if (parameters == "?25") {
        hides_cursor_ = command == 'l';
    } else if (parameters == "?1000") {
        reports_clicks_ = command == 'h';
    }
}

void Emulator::new_line() {
    column_ = 0;
    if (++row_ == window_.height) {
        rows_.erase(rows_.begin());
        rows_.emplace_back();
        --row_;
        ++spills_;
    }
}

std::size_t Emulator::take(std::string_view bytes) {
    if (bytes.front() == '\x1b') {
        const std::size_t last = bytes.find_first_not_of("0123456789;?", 2);
        if (last == std::string_view::npos) {
            return 0;
        }
        obey(bytes.substr(2, last - 2), bytes[last]);
        return last + 1;
    }
    const auto length =
        static_cast<std::size_t>(std::max(std::countl_one(static_cast<unsigned char>(bytes.front())), 1));
    if (length > bytes.size()) {
        return 0;
    }
    if (bytes.front() == '\r') {
        column_ = 0;
    } else if (bytes.front() == '\n') {
        new_line();
    } else {
        if (column_ == window_.width) {
            ++spills_;
            new_line();
        }
        rows_[row_].resize(std::max<std::size_t>(rows_[row_].size(), column_ + 1), " ");
        rows_[row_][column_++] = bytes.substr(0, length);
    }
    return length;
}

std::string without_colours(std::string_view bytes) {
    std::string plain;
    while (!bytes.empty()) {
        const std::size_t last = bytes.starts_with("\x1b[") ? bytes.find_first_not_of("0123456789;", 2) : 0;
        const bool is_colour = last > 0 && last < bytes.size() && bytes[last] == 'm';
        plain += bytes.substr(0, is_colour ? 0 : 1);
        bytes.remove_prefix(is_colour ? last + 1 : 1);
    }
    return plain;
}

}  // namespace parlour::test
