#include "records/numbered_moves.hpp"

#include <fmt/core.h>

namespace parlour::records {

std::string NumberedMove::written(bool resumes) const {
    if (shares_number) {
        return resumes ? fmt::format("{}... {}", number, text) : text;
    }
    return fmt::format("{}. {}", number, text);
}

NumberedMoves numbered_in_pairs(std::vector<std::string> moves, Seat first) {
    NumberedMoves numbered;
    int ply = static_cast<int>(index_of(first));
    for (std::string& move : moves) {
        numbered.moves.push_back({std::move(move), ply / 2 + 1, ply % 2 != 0});
        ++ply;
    }
    return numbered;
}

}  // namespace parlour::records
