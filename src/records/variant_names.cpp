#include "records/variant_names.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <boost/algorithm/string/replace.hpp>

#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

/// One spelling for `12 Man Morris` and `Twelve Men's Morris`, or for `5s & 3s` and `Fives and Threes`.
std::string name_key(std::string_view name) {
    constexpr auto respellings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"12", "twelve"},
                                                                      {"9", "nine"},
                                                                      {"6", "six"},
                                                                      {"5", "five"},
                                                                      {"3", "three"},
                                                                      {"man", "men"},
                                                                      {"mens", "men"},
                                                                      {"sand", "s"}});
    std::string key = simplified(name);
    for (const auto& [from, to] : respellings) {
        boost::algorithm::replace_all(key, from, to);
    }
    return key;
}

std::vector<std::string> game_keys(const RecordFormat& format) {
    std::vector<std::string> keys;
    std::ranges::transform(format.type().aliases, std::back_inserter(keys), name_key);
    keys.push_back(name_key(format.type().name));
    std::ranges::transform(format.titles(), std::back_inserter(keys), name_key);
    return keys;
}

}  // namespace

bool names_game(const RecordFormat& format, std::string_view tag) {
    return std::ranges::any_of(game_keys(format), [whole = name_key(tag)](const std::string& game) {
        return whole.starts_with(game);
    });
}

bool says_only(const RecordFormat& format, std::string_view tag, std::string_view word) {
    const std::string whole = name_key(tag);
    const std::string key = name_key(word);
    return whole == key || std::ranges::any_of(game_keys(format), [&](const std::string& game) {
               return whole == game + key || whole == key + game;
           });
}

const VariantType* variant_called(const RecordFormat& format, std::string_view tag) {
    for (const VariantType& variant : format.type().declaration.variants) {
        for (const std::string_view name : {variant.name, variant.title, variant.label}) {
            if (says_only(format, tag, name)) {
                return &variant;
            }
        }
    }
    return nullptr;
}

}  // namespace parlour::records
