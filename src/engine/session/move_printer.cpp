#include "engine/session/move_printer.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace parlour::engine {

std::string MovePrinter::moves(std::string_view text) const {
    std::string printed(text);
    if (is_plain) {
        std::erase_if(printed, [](unsigned char letter) { return std::ispunct(letter) != 0; });
    }
    return printed;
}

std::vector<std::string> MovePrinter::pv(const std::vector<std::string>& line) const {
    std::vector<std::string> words = is_compact ? std::vector{join(line, "")} : line;
    for (std::string& word : words) {
        word = moves(word);
    }
    return words;
}

std::string MovePrinter::position(std::string_view words) const {
    const std::size_t start = std::min(words.find(" moves "), words.size());
    return std::string(words.substr(0, start)) + moves(words.substr(start));
}

}  // namespace parlour::engine
