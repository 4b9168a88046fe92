#include "players/merrills/full_strength.hpp"

#include "players/embed.hpp"

namespace parlour::merrills {

PARLOUR_EMBED(FullStrength::Network, merrills_network, "merrills/network.bin");
PARLOUR_EMBED(std::uint64_t, merrills_book, "merrills/book.bin");

const FullStrength::Network& FullStrength::network() {
    return merrills_network[0];
}

players::Book FullStrength::book() {
    return {merrills_book, merrills_book_end};
}

}  // namespace parlour::merrills
