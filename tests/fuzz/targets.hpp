#pragma once

#include <array>
#include <string_view>

// Each gives any bytes to one of the parsers, and throws if what was read breaks a promise.
namespace parlour::fuzz {

/// Commands, replies and option values.
void lines(std::string_view bytes);
/// The words after `position`, in Merrills and Oware.
void positions(std::string_view bytes);
/// The same in Dominoes.
void views(std::string_view bytes);
/// Games and openings.
void records(std::string_view bytes);
void journals(std::string_view bytes);
void tables(std::string_view bytes);
/// What a page sends to parlour-web.
void messages(std::string_view bytes);

struct Target {
    std::string_view name;
    void (*run)(std::string_view bytes);
};

inline constexpr std::array targets{Target{"lines", lines},       Target{"positions", positions},
                                    Target{"views", views},       Target{"records", records},
                                    Target{"journals", journals}, Target{"tables", tables},
                                    Target{"messages", messages}};

}  // namespace parlour::fuzz
