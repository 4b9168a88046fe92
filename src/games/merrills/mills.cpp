#include "games/merrills/mills.hpp"

#include <algorithm>

namespace parlour::merrills {

std::vector<std::vector<std::string>> named_mills(Points men) {
    std::vector<std::vector<std::string>> mills;
    Points passed = 0;
    for (const Point point : reading_order) {
        const auto partners = adjacency[index_of(point)].partners;
        for (const Points others : {partners.first, partners.second}) {
            const Points mill = others | only(point);
            if ((men & mill) == mill && (others & passed) == 0) {
                std::vector<std::string>& names = mills.emplace_back();
                for (const Point member : EachBit<Point>(mill)) {
                    names.emplace_back(name_of(member));
                }
                std::ranges::sort(names);
            }
        }
        passed |= only(point);
    }
    return mills;
}

}  // namespace parlour::merrills
