#include "clients/terminal/play/typed_moves.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "clients/terminal/kit/phrases.hpp"

namespace parlour::terminal {
namespace {

void refuse_move(Sitting& sitting, std::string_view typed, const Error& error,
                 std::span<const Command> commands) {
    constexpr std::size_t most_shown = 24;
    const bool is_unknown = error.code == errors::not_a_move;
    sitting.say(Line(fmt::format("{} {}: {}.", quote(typed),
                                 is_unknown ? "is no move or command" : "cannot be played", error.message),
                     styles::warning));
    std::vector<std::string> moves = sitting.game().legal_moves();
    if (moves.size() > most_shown) {
        moves[most_shown - 1] = fmt::format("{} more that `moves` lists", moves.size() - most_shown + 1);
        moves.resize(most_shown);
    }
    std::vector<std::string_view> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    const std::string guess = did_you_mean(first_word(typed), names, ".");
    sitting.say(fmt::format("You can play {}.{}", series(moves, "or"),
                            is_unknown ? " `help` lists the commands" + guess : ""));
}

Result<Reading> read_typed_move(const Sitting& sitting, std::string_view text) {
    const std::string_view digits = trim(text.substr(text.starts_with('#') ? 1 : 0));
    const bool is_number =
        !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos;
    if (!is_number || (!text.starts_with('#') && !sitting.view().is_entry(digits))) {
        return sitting.view().read_move(sitting.game(), text);
    }
    const std::vector<std::string> moves = sitting.game().legal_moves();
    if (const auto number = parse_integer<std::size_t>(digits, 1, moves.size())) {
        return Reading{moves[*number - 1]};
    }
    return fail(errors::bad_value, "the list of moves runs from 1 to {}", moves.size());
}

}  // namespace

void play_typed(Sitting& sitting, std::string_view text, const std::optional<Reading>& half_move,
                std::span<const Command> commands) {
    auto reading = read_typed_move(sitting, text);
    if (half_move && !reading) {
        if (auto whole = read_typed_move(sitting, fmt::format("{} {}", half_move->move, text))) {
            reading = std::move(whole);
        }
    }
    if (!reading) {
        refuse_move(sitting, text, reading.error(), commands);
    } else if (!reading->question.empty()) {
        sitting.requests().half_move = *reading;
    } else if (const auto played = sitting.play(reading->move); !played) {
        refuse_move(sitting, text, played.error(), commands);
    }
}

}  // namespace parlour::terminal
