#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "tests/support/records.hpp"
#include "tests/support/results.hpp"

namespace parlour::records {

/// Each game as `GAME: MOVES[: RESULT REASON]`, or its error, with ` | ` between games.
inline std::string summary(std::string_view text) {
    std::vector<std::string> games;
    for_each_record(text, "f", [&games](Result<Record> record) {
        if (!record) {
            games.push_back(fmt::format("{}: {}", record.error().code.name, record.error().message));
            return;
        }
        games.push_back(fmt::format("{}: {}", record->type->name, join(record->game->moves())));
        if (const auto outcome = record->outcome()) {
            games.back() += fmt::format(": {} {}", outcome->result(), outcome->reason);
        }
    });
    return join(games, " | ");
}

inline Record read_one(std::string_view text) {
    auto records = test::must(read_records(text, "f"));
    if (records.size() != 1) {
        throw std::runtime_error(fmt::format("{} games in {}", records.size(), text));
    }
    return std::move(records.front());
}

inline const GameType& game_called(std::string_view name) {
    return *test::must(find_game(name));
}

inline std::unique_ptr<Referee> played(std::string_view name, const Setup& setup, std::string_view moves) {
    auto game = test::must(game_called(name).start(setup));
    test::must(game->play_all(game_called(name).split_moves(moves)));
    return game;
}

/// Two seeds chase each other round the board, and after `one_lap` stand where they began.
inline const std::string chase = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
inline const std::string one_lap = "F f A a B b C c D d E e";

}  // namespace parlour::records
