#include "tables/merrills/ranking.hpp"

#include "tables/binomial.hpp"

namespace parlour::merrills {

const Ranking& Ranking::get() {
    static const Ranking ranking;
    return ranking;
}

Ranking::Ranking() {
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (const int bit : EachBit(byte)) {
            const unsigned lower = (1U << bit) - 1;
            for (std::size_t place = 0; place < shares_.size(); ++place) {
                for (std::size_t below = 0; below <= 8 * place; ++below) {
                    shares_[place][below][byte] += static_cast<std::uint32_t>(
                        tables::binomials[below + std::popcount(byte & lower) + 1][8 * place + bit]);
                }
            }
        }
        for (unsigned taken = 0; taken < 256 && byte != 0; ++taken) {
            const unsigned lowest = byte & -byte;
            closed_up_[taken][byte] = static_cast<std::uint8_t>(closed_up_[taken][byte ^ lowest] |
                                                                1U << std::popcount(~taken & (lowest - 1)));
        }
    }
}

}  // namespace parlour::merrills
