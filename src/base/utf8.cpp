#include "base/utf8.hpp"

#include <iterator>

#include <boost/locale/utf.hpp>

namespace parlour {

namespace utf = boost::locale::utf;

std::optional<char32_t> take_character(std::string_view& text) {
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
    if (code == utf::illegal || code == utf::incomplete) {
        return std::nullopt;
    }
    text.remove_prefix(next - text.data());
    return code;
}

void append_character(std::string& text, char32_t code) {
    utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

}  // namespace parlour
