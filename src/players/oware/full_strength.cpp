#include "players/oware/full_strength.hpp"

#include "base/embed.hpp"

namespace parlour::oware {

PARLOUR_EMBED(oware_network, "oware/network.bin")
PARLOUR_EMBED(oware_book, "oware/book.bin")

Result<FullStrength::Knowledge> FullStrength::knowledge(const RuleSet& rules) {
    return Knowledge::of(oware_network(), oware_book(), rules);
}

}  // namespace parlour::oware
