#include "players/merrills/full_strength.hpp"

#include <memory>
#include <vector>

#include "players/embed.hpp"

namespace parlour::merrills {

PARLOUR_EMBED(merrills_network, "merrills/network.bin")
PARLOUR_EMBED(merrills_book, "merrills/book.bin")
PARLOUR_EMBED(lasker_network, "merrills/networks/lasker.bin")
PARLOUR_EMBED(twelve_network, "merrills/networks/twelve.bin")
PARLOUR_EMBED(morabaraba_network, "merrills/networks/morabaraba.bin")
PARLOUR_EMBED(six_network, "merrills/networks/six.bin")

Result<FullStrength::Knowledge> FullStrength::knowledge(const RuleSet& rules) {
    return Knowledge::of(merrills_network(), merrills_book(), rules);
}

Result<const VariantFullStrength::Network*> VariantFullStrength::standard_network(const RuleSet& rules) {
    const auto standard = FullStrength::knowledge(rules);
    if (!standard) {
        return standard.error();
    }
    static const std::unique_ptr<const Network> widened =
        Encoder::widened<merrills::Encoder>(*standard->network);
    return widened.get();
}

Result<VariantFullStrength::Knowledge> VariantFullStrength::knowledge(const RuleSet& rules) {
    std::vector<players::LearntFile> networks;
    for (const std::string_view bytes :
         {lasker_network(), twelve_network(), morabaraba_network(), six_network()}) {
        auto file =
            players::LearntFile::read(bytes, players::LearntKind::network<Encoder::shape>(rules.game().name));
        if (!file) {
            return file.error().within("a built-in network");
        }
        networks.push_back(*std::move(file));
    }
    for (const players::LearntFile& file : networks) {
        if (file.rules.front() == rules.variant().name) {
            return Knowledge{file.items<Network>().data()};
        }
    }
    const auto standard = standard_network(rules);
    if (!standard) {
        return standard.error();
    }
    return Knowledge{*standard};
}

}  // namespace parlour::merrills
