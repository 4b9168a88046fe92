#include "players/merrills/full_strength.hpp"

#include "base/embed.hpp"

namespace parlour::merrills {

PARLOUR_EMBED(merrills_book, "merrills/book.bin")
PARLOUR_EMBED(standard_network, "merrills/networks/standard.bin")
PARLOUR_EMBED(no_flying_network, "merrills/networks/no_flying.bin")
PARLOUR_EMBED(house_rules_network, "merrills/networks/house_rules.bin")
PARLOUR_EMBED(lasker_network, "merrills/networks/lasker.bin")
PARLOUR_EMBED(twelve_network, "merrills/networks/twelve.bin")
PARLOUR_EMBED(morabaraba_network, "merrills/networks/morabaraba.bin")
PARLOUR_EMBED(six_network, "merrills/networks/six.bin")

Result<FullStrength::Knowledge> FullStrength::knowledge(const RuleSet& rules) {
    return Knowledge::of(rules.is_on("flying") ? standard_network() : no_flying_network(), merrills_book(),
                         rules);
}

Result<VariantFullStrength::Knowledge> VariantFullStrength::knowledge(const RuleSet& rules) {
    const std::string_view variant = rules.variant().name;
    const std::string_view network = variant == "lasker"       ? lasker_network()
                                     : variant == "twelve"     ? twelve_network()
                                     : variant == "morabaraba" ? morabaraba_network()
                                     : variant == "six"        ? six_network()
                                                               : house_rules_network();
    return Knowledge::of(network, merrills_book(), rules);
}

}  // namespace parlour::merrills
