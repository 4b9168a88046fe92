#include "records/text/playok.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/text.hpp"
#include "games/merrills/game.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view gaps = " \t\n";

/// What must come next in a pair of moves.
enum class Due : std::uint8_t { white, black, next_number };

bool is_point_number(std::string_view word) {
    return parse_integer<std::size_t>(word, 1, merrills::reading_order.size()).has_value();
}

bool is_numbered_move(std::string_view word, int number) {
    constexpr int last_placement = 9;
    const auto halves = split(word, 'x');
    const auto points = split(halves.front(), '-');
    return points.size() == (number > last_placement ? 2U : 1U) &&
           std::ranges::all_of(points, is_point_number) &&
           (halves.size() == 1 || (halves.size() == 2 && is_point_number(halves.back())));
}

class Rejoiner {
public:
    explicit Rejoiner(std::string& text) : text_(text) {}

    /// Mends the game that starts here, if one does, for as long as its moves come in numbered pairs.
    void mend_from(std::size_t start) {
        std::optional at = take(start, 0, Due::next_number);
        for (int number = 1; at && *at < text_.size(); ++number) {
            at = take(*at, number, Due::white);
        }
    }

private:
    /// Reads up to the end of the next move number, or gives the text's size where the game ends first.
    /// A break is taken for a space unless the rest of the pair then makes no sense.
    std::optional<std::size_t> take(std::size_t from, int number, Due due) {
        constexpr std::size_t longest = std::string_view("10-11x12").size();
        const std::size_t start = text_.find_first_not_of(gaps, from);
        if (start == std::string::npos || text_[start] == '*' || is_letter_or_tag(text_[start])) {
            return text_.size();
        }
        std::string word;
        for (std::size_t piece = start; word.size() < longest;) {
            const std::size_t end = std::min(text_.find_first_of(gaps, piece), text_.size());
            word.append(text_, piece, end - piece);
            if (const auto next = follow(word, end, number, due)) {
                text_.replace(start, end - start, word + std::string(end - start - word.size(), '\n'));
                return next;
            }
            if (end == piece || end == text_.size() || text_[end] != '\n') {
                break;
            }
            piece = end + 1;
        }
        return std::nullopt;
    }

    std::optional<std::size_t> follow(std::string_view word, std::size_t end, int number, Due due) {
        if (number > 0 && (word == "1-0" || word == "0-1" || word == "1/2-1/2")) {
            return text_.size();
        }
        if (due == Due::next_number) {
            return word == fmt::format("{}.", number + 1) ? std::optional(end) : std::nullopt;
        }
        return is_numbered_move(word, number)
                   ? take(end, number, due == Due::white ? Due::black : Due::next_number)
                   : std::nullopt;
    }

    /// Whether a word cannot be part of numbered moves. An `x` can, as the mark of a capture.
    static bool is_letter_or_tag(char first) { return first == '[' || (is_letter(first) && first != 'x'); }

    std::string& text_;
};

}  // namespace

std::string with_numbers_rejoined(std::string text) {
    Rejoiner rejoiner(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '1' && (at == 0 || text[at - 1] == '\n')) {
            rejoiner.mend_from(at);
        }
    }
    return text;
}

}  // namespace parlour::records
