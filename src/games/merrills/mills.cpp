#include "games/merrills/mills.hpp"

#include <algorithm>

namespace parlour::merrills {

std::vector<std::vector<std::string>> named_mills(const Board& board, Points men) {
    std::vector<std::vector<std::string>> mills;
    for (const Points line : board.lines()) {
        if ((men & line) == line) {
            std::vector<std::string>& names = mills.emplace_back();
            for (const Point member : EachBit<Point>(line)) {
                names.emplace_back(board.name_of(member));
            }
            std::ranges::sort(names);
        }
    }
    return mills;
}

}  // namespace parlour::merrills
