#include "records/replay.hpp"

#include <algorithm>

#include "records/typography.hpp"

namespace parlour::records {
namespace {

/// Among lettered moves, bare numbers are move numbers without their dots. Otherwise they are points.
std::vector<Word> without_bare_numbers(std::vector<Word> words) {
    const auto is_number = [](const Word& word) { return is_made_of(word.text, digits); };
    const auto is_lettered = [](const Word& word) { return !is_made_of(word.text, "0123456789-xX"); };
    if (std::ranges::count_if(words, is_lettered) >= std::ranges::count_if(words, is_number)) {
        std::erase_if(words, is_number);
    }
    return words;
}

}  // namespace

Result<std::unique_ptr<Referee>> replay(const RecordFormat& format, const Setup& setup, Sheet& sheet,
                                        std::size_t plies) {
    auto started = format.type().start(setup);
    if (!started) {
        return started.error().within(sheet.place(sheet.first_line));
    }
    Referee& game = **started;
    for (const Word& move : format.moves_of(without_bare_numbers(sheet.words))) {
        const std::size_t played = game.moves().size();
        if (played == plies) {
            break;
        }
        const auto is_forced = format.is_forced(game, move.text);
        if (is_forced && *is_forced) {
            continue;
        }
        if (const auto outcome = game.outcome()) {
            sheet.warn(move.line,
                       fmt::format("the game ended at ply {} ({}), so {} and what follows are left out",
                                   played, outcome->reason, quote(move.text)));
            break;
        }
        if (const auto made = is_forced ? game.play(move.text) : is_forced.error(); !made) {
            return made.error().within(
                fmt::format("{}: ply {}, {}", sheet.place(move.line), played + 1, quote(move.text)));
        }
    }
    return started;
}

}  // namespace parlour::records
