#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "games/rule_set.hpp"
#include "nets/network.hpp"

// The file of a network or a book begins with some lines of text, padded with zeros:
//
//     parlour network 1
//     game merrills
//     shape 662 20 128 4
//     bytes 174080
//     checksum 5f0c1be7a2d94c36
//     rules standard
//     rules no_flying
namespace parlour::players {

/// A whole number of cache lines, so that what follows is aligned as the file is.
inline constexpr std::size_t learnt_header_size = 320;

/// Far more than any network or book needs.
inline constexpr std::size_t largest_learnt_file = std::size_t{64} << 20;

/// What a file must be for a program to use it.
struct LearntKind {
    /// `network` or `book`.
    std::string_view product;
    std::string_view game;
    std::string shape;
    /// The body is this many bytes, or for a list, any multiple.
    std::size_t item_size = 0;
    bool is_list = false;

    static LearntKind book(std::string_view game);

    template <nets::Shape Size>
    static LearntKind network(std::string_view game) {
        const std::string readouts = Size.readouts > 0 ? fmt::format(" {}", Size.readouts) : "";
        return {"network", game,
                fmt::format("{} {} {} {}{}", Size.rows, Size.picks, Size.width, Size.heads, readouts),
                sizeof(nets::Network<Size>)};
    }

    /// Whether a file begins as this product for this game does, whatever its shape and rules.
    bool is_claimed_by(std::string_view head) const;
};

/// The variant and its house rules. Oware's `repetitions` is left out: the searches that make a file end a
/// cycle at its second occurrence, whatever the game does.
std::string rules_line(const RuleSet& rules);

struct LearntFile {
    /// Those that it was made for, each as `rules_line` has it.
    std::vector<std::string> rules;
    std::string_view body;

    /// The body points into `bytes`. Only the header is looked at.
    static Result<LearntFile> read(std::string_view bytes, const LearntKind& kind);
    /// For a file from outside the program, which may have been damaged anywhere.
    static Result<LearntFile> read_and_verify(std::string_view bytes, const LearntKind& kind);
    std::string bytes(const LearntKind& kind) const;

    bool is_for(const RuleSet& played) const;

    /// The bytes must be aligned to a cache line.
    template <typename Item>
    std::span<const Item> items() const {
        return {reinterpret_cast<const Item*>(body.data()), body.size() / sizeof(Item)};
    }
};

}  // namespace parlour::players
