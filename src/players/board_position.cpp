#include "players/board_position.hpp"

#include <set>

#include "base/text.hpp"

namespace parlour::players {

Result<Setup> read_board_setup(std::string_view words, const Rules& rules) {
    constexpr std::string_view fen = "fen ";
    if (words == "startpos") {
        return Setup{.rules = rules};
    }
    if (words.starts_with(fen)) {
        return Setup{.rules = rules, .position = std::string(words.substr(fen.size()))};
    }
    return fail(errors::bad_position,
                "this game needs startpos, or fen and a position, before any moves; not {}", quote(words));
}

Result<std::vector<std::string>> read_alternatives(const Referee& game,
                                                   const std::vector<std::string>& moves) {
    std::vector<std::string> spelt;
    // A repeat is not tried again, so a long list costs no more than the legal moves do.
    for (const std::string& move : std::set(moves.begin(), moves.end())) {
        const auto trial = game.clone();
        if (const auto played = trial->play(move); !played) {
            return played.error().within(quote(move));
        }
        spelt.push_back(trial->moves().back());
    }
    return spelt;
}

}  // namespace parlour::players
