#include "records/dialect.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::records {

void Dialect::conclude(Referee& game, const Outcome& stated) const {
    const Seat last = seat_at(std::ranges::max_element(stated.places) - stated.places.begin());
    const auto trial = game.clone();
    if (trial->resign(last) && trial->outcome() == stated) {
        static_cast<void>(game.resign(last));
    }
}

std::vector<std::string> Dialect::in_pairs(std::vector<std::string> moves, Seat first) {
    std::size_t ply = index_of(first);
    for (std::string& move : moves) {
        if (ply % 2 == 0 || &move == &moves.front()) {
            move = fmt::format("{}{} {}", ply / 2 + 1, ply % 2 == 0 ? "." : "...", move);
        }
        ++ply;
    }
    return moves;
}

std::span<const Dialect* const> dialects() {
    static const std::array all{&merrills_dialect(), &oware_dialect(), &dominoes_dialect()};
    return all;
}

const Dialect& dialect_of(const GameType& type) {
    return *find_dialect([&type](const Dialect& dialect) { return dialect.type().name == type.name; });
}

const Dialect* dialect_of_move(std::string_view word) {
    return find_dialect([word](const Dialect& dialect) { return dialect.looks_like_move(word); });
}

const Dialect* dialect_of_position(std::string_view position) {
    const std::string_view word = first_word(position);
    return find_dialect([word](const Dialect& dialect) { return dialect.looks_like_position(word); });
}

}  // namespace parlour::records
