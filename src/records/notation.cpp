#include "records/notation.hpp"

#include <fmt/core.h>

namespace parlour::records {

std::string NotatedMove::written(bool resumes) const {
    if (shares_number) {
        return resumes ? fmt::format("{}... {}", number, text) : text;
    }
    return fmt::format("{}. {}", number, text);
}

Notation numbered_in_pairs(std::vector<std::string> moves, Seat first) {
    Notation notation;
    int ply = static_cast<int>(index_of(first));
    for (std::string& move : moves) {
        notation.moves.push_back({std::move(move), ply / 2 + 1, ply % 2 != 0});
        ++ply;
    }
    return notation;
}

}  // namespace parlour::records
