#include "records/record_format.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "records/movetext_writer.hpp"

namespace parlour::records {

void RecordFormat::conclude(Referee& game, const Outcome& stated) const {
    const Seat last = seat_at(std::ranges::max_element(stated.places) - stated.places.begin());
    const auto trial = game.clone();
    if (trial->resign(last) && trial->outcome() == stated) {
        static_cast<void>(game.resign(last));
    }
}

Fragments RecordFormat::movetext(const Referee& game, const Annotations& annotations,
                                 RecordLayout /*layout*/) const {
    return pgn_movetext(*this, game, annotations);
}

std::span<const RecordFormat* const> formats() {
    static const std::array all{&merrills_format(), &oware_format(), &dominoes_format()};
    return all;
}

const RecordFormat& format_of(const GameType& type) {
    return *find_format([&type](const RecordFormat& format) { return format.type().name == type.name; });
}

const RecordFormat* format_of_move(std::string_view word) {
    return find_format([word](const RecordFormat& format) { return format.looks_like_move(word); });
}

const RecordFormat* format_of_position(std::string_view position) {
    const std::string_view word = first_word(position);
    return find_format([word](const RecordFormat& format) { return format.looks_like_position(word); });
}

}  // namespace parlour::records
