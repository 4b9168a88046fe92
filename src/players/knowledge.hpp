#pragma once

#include <cstdint>
#include <string_view>

#include "base/result.hpp"
#include "games/rule_set.hpp"
#include "nets/network.hpp"
#include "players/book.hpp"
#include "players/learnt_file.hpp"

namespace parlour::players {

/// What full strength has learnt that it may use under one set of rules.
template <nets::Shape Size>
struct Knowledge {
    const nets::Network<Size>* network = nullptr;
    Book book;

    /// From two files that are built in. The book is left out unless it names the rules.
    static Result<Knowledge> of(std::string_view network_file, std::string_view book_file,
                                const RuleSet& rules) {
        const auto weights = LearntFile::read(network_file, LearntKind::network<Size>(rules.game().name));
        if (!weights) {
            return weights.error().within("the built-in network");
        }
        const auto openings = LearntFile::read(book_file, LearntKind::book(rules.game().name));
        if (!openings) {
            return openings.error().within("the built-in book");
        }
        return Knowledge{weights->template items<nets::Network<Size>>().data(),
                         openings->is_for(rules) ? openings->template items<std::uint64_t>() : Book()};
    }
};

}  // namespace parlour::players
