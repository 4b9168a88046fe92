#include "clients/terminal/screens/typed_moves.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"

namespace parlour::terminal {
namespace {

void refuse_move(GameUi& ui, std::string_view typed, const Error& error,
                 const std::vector<std::string_view>& commands) {
    constexpr std::size_t most_shown = 24;
    const bool is_unknown = error.code == errors::not_a_move;
    ui.say(TextLine(fmt::format("{} {}: {}.", quote(typed),
                                is_unknown ? "is no move or command" : "cannot be played", error.message),
                    styles::warning));
    std::vector<std::string> moves = ui.game().legal_moves();
    if (moves.size() > most_shown) {
        moves[most_shown - 1] = fmt::format("{} more that `moves` lists", moves.size() - most_shown + 1);
        moves.resize(most_shown);
    }

    const std::string guess = did_you_mean(first_word(typed), commands, ".");
    ui.say(fmt::format("You can play {}.{}", core::series(moves, "or"),
                       is_unknown ? " `help` lists the commands" + guess : ""));
}

Result<TypedMove> read_typed_move(const GameUi& ui, std::string_view text) {
    const std::string_view digits = trim(text.substr(text.starts_with('#') ? 1 : 0));
    const bool is_number =
        !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos;
    if (!is_number || (!text.starts_with('#') && !ui.view().is_entry(digits))) {
        return ui.view().read_move(ui.game(), text);
    }
    const std::vector<std::string> moves = ui.game().legal_moves();
    if (const auto number = parse_integer<std::size_t>(digits, 1, moves.size())) {
        return TypedMove{moves[*number - 1]};
    }
    return fail(errors::bad_value, "the list of moves runs from 1 to {}", moves.size());
}

}  // namespace

void play_typed(GameUi& ui, std::string_view text, const std::optional<TypedMove>& half_move,
                const std::vector<std::string_view>& commands) {
    auto reading = read_typed_move(ui, text);
    if (half_move && !reading) {
        if (auto whole = read_typed_move(ui, fmt::format("{} {}", half_move->move, text))) {
            reading = std::move(whole);
        }
    }
    if (!reading) {
        refuse_move(ui, text, reading.error(), commands);
    } else if (!reading->question.empty()) {
        ui.requests().half_move = *reading;
    } else if (const auto played = ui.session().play(ui.game().turn(), reading->move);
               !played && !ui.game().outcome()) {
        refuse_move(ui, text, played.error(), commands);
    }
}

}  // namespace parlour::terminal
