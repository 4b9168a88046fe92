#include "records/text/goldtoken.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/text.hpp"
#include "games/merrills/notation.hpp"

namespace parlour::records {
namespace {

/// Words that stand before a point, and the mark that says the same.
struct Phrase {
    std::string_view words;
    std::string_view mark;
};

constexpr auto goldtoken_phrases = std::to_array<Phrase>(
    {{"place to ", ""}, {", take ", "x"}, {" -> ", "-"}, {"->", "-"}, {"-/x", "x"}, {"/x", "x"}});

}  // namespace

std::string without_goldtoken_words(std::string text) {
    // Each phrase has one of these, and few other lines of moves do.
    if (std::ranges::none_of(text,
                             [](char letter) { return letter == 't' || letter == '>' || letter == '/'; })) {
        return text;
    }
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const auto* const found = std::ranges::find_if(goldtoken_phrases, [rest](const Phrase& phrase) {
            return equal_ignoring_case(rest.substr(0, phrase.words.size()), phrase.words) &&
                   merrills::parse_point(rest.substr(phrase.words.size(), 2));
        });
        const bool is_phrase = found != goldtoken_phrases.end();
        plain += is_phrase ? found->mark : rest.substr(0, 1);
        rest.remove_prefix(is_phrase ? found->words.size() : 1);
    }
    return plain;
}

}  // namespace parlour::records
