#include "records/replay.hpp"

#include <algorithm>
#include <utility>

#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

/// Among lettered moves, bare numbers are move numbers without their dots. Otherwise they are points.
void read_bare_numbers(MoveList& list) {
    const auto is_number = [](const WrittenMove& move) { return is_made_of(move.text, digits); };
    const auto is_lettered = [](const WrittenMove& move) { return !is_made_of(move.text, "0123456789-xX"); };
    const auto numbers = std::ranges::count_if(list.moves, is_number);
    if (numbers == 0 || std::ranges::count_if(list.moves, is_lettered) < numbers) {
        return;
    }
    std::optional<MoveNumber> number;
    for (WrittenMove& move : std::exchange(list.moves, {})) {
        if (is_number(move)) {
            number = MoveNumber{parse_integer<int>(move.text).value_or(0)};
            list.annotate(move.annotation);
        } else {
            move.number = move.number ? move.number : number;
            number.reset();
            list.moves.push_back(std::move(move));
        }
    }
}

}  // namespace

PlayedMoves play_moves(const RecordFormat& format, Referee& game, MoveList list, std::size_t plies) {
    read_bare_numbers(list);
    std::vector<WrittenMove> moves = format.whole_moves(std::exchange(list.moves, {}));
    PlayedMoves result{.played = std::move(list)};
    std::optional<MoveNumber> number;
    for (WrittenMove& move : moves) {
        if (result.played.moves.size() == plies) {
            break;
        }
        // A turn that begins with a draw has its number there.
        move.number = move.number ? move.number : number;
        const auto is_forced = format.is_forced(game, move.text);
        if (is_forced && *is_forced) {
            number = move.number;
            result.played.annotate(move.annotation);
            continue;
        }
        number.reset();
        if (const auto made = is_forced ? game.play(move.text) : is_forced.error(); !made) {
            result.is_refused_last = &move == &moves.back();
            result.refused = std::move(move);
            result.error = made.error();
            break;
        }
        result.played.moves.push_back(std::move(move));
    }
    return result;
}

Result<Replay> replay(const RecordFormat& format, const Setup& setup, Sheet& sheet, std::size_t plies) {
    auto started = format.type().start(setup);
    if (!started) {
        return started.error().within(sheet.place(sheet.first_line));
    }
    const Referee& game = **started;
    PlayedMoves tried = play_moves(format, **started, sheet.main_line, plies);
    if (const auto& move = tried.refused) {
        const std::size_t played = game.moves().size();
        if (const auto outcome = game.outcome()) {
            sheet.warn(move->line,
                       fmt::format("the game ended at ply {} ({}), so {} and what follows are left out",
                                   played, outcome->reason, quote(move->text)));
        } else if (tried.is_refused_last && format.is_half_a_move(tried.error)) {
            sheet.warn(move->line, fmt::format("the last move, {}, is unfinished and is left out: {}",
                                               quote(move->text), tried.error.message));
        } else {
            return tried.error.within(
                fmt::format("{}: ply {}, {}", sheet.place(move->line), played + 1, quote(move->text)));
        }
        tried.played.annotate(move->annotation);
    }
    return Replay{*std::move(started), std::move(tried.played)};
}

}  // namespace parlour::records
