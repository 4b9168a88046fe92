#include "players/oware/full_strength.hpp"

#include "players/embed.hpp"

namespace parlour::oware {

PARLOUR_EMBED(FullStrength::Network, oware_network, "oware/network.bin");
PARLOUR_EMBED(std::uint64_t, oware_book, "oware/book.bin");

const FullStrength::Network& FullStrength::network() {
    return oware_network[0];
}

players::Book FullStrength::book() {
    return {oware_book, oware_book_end};
}

}  // namespace parlour::oware
