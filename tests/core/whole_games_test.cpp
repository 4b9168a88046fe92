#include <algorithm>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "clients/core/seat_state.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "tests/core/sessions.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

/// All the words that a viewer is given.
std::string words_for(const core::GameSession& session, std::optional<Seat> viewer) {
    const core::SeatState state = seat_state(session.type(), session.now(), session.seats(), viewer);
    std::string words = state.story.empty() ? "" : state.story.back();
    for (const core::SeatState::Choice& choice : state.choices) {
        words += choice.move + choice.description;
    }
    return words;
}

void check_that_hands_are_hidden(const core::GameSession& session) {
    const auto* const game = dynamic_cast<const dominoes::Game*>(&session.game());
    // Just after a deal, the story is still of the hand before.
    if (game == nullptr || game->hands().back().events().empty()) {
        return;
    }
    for (const Seat holder : session.seats().all()) {
        const std::optional<Seat> other = holder == Seat::p1 ? Seat::p3 : Seat::p1;
        const std::string told = words_for(session, other) + words_for(session, std::nullopt);
        for (const dominoes::Tile tile : dominoes::listed(game->seat_view(holder).hand())) {
            BOOST_TEST(!mentions(told, to_text(tile)), told);
        }
    }
}

class WholeGames : public Sessions {
protected:
    /// The people think for a second, move at random, and now and then take a move back.
    int play_to_the_end(core::GameSession& session) {
        int undone = 0;
        for (settle(session); !session.game().outcome(); settle(session)) {
            check_that_hands_are_hidden(session);
            if (session.seats()[session.game().turn()].is_bot) {
                continue;
            }
            if (random_.below(3) == 0 && session.undo()) {
                ++undone;
            } else {
                play(session, random_.pick(session.game().legal_moves()), 1s);
            }
        }
        return undone;
    }

private:
    Random random_{7};
};

BOOST_FIXTURE_TEST_SUITE(core_whole_games, WholeGames)

BOOST_AUTO_TEST_CASE(each_game_is_played_out_with_clocks_and_undo_and_comes_back_whole) {
    const std::vector<std::pair<std::string, std::string>> tables{{"merrills", "One,bot:1"},
                                                                  {"oware", "bot:1,Two"},
                                                                  {"dominoes", "One,bot:1,Three,bot:2"},
                                                                  {"dominoes", "One,bot:1,Three"}};
    for (const auto& [game, seats] : tables) {
        const Rules rules{.target = game == "dominoes" ? std::optional(150) : std::nullopt};
        core::GameSession session = start(game, seats, "10+2", {.rules = rules, .seed = "whole"});
        BOOST_TEST(play_to_the_end(session) > 0, game);

        // What was taken back cost nothing. A bot's moves take no time on this clock.
        const std::vector<Seat> movers = core::movers_of(session.type(), session.game());
        for (const Seat seat : session.seats().all()) {
            const core::Milliseconds gain = session.seats()[seat].is_bot ? 2s : 1s;
            const core::Milliseconds expected = 10min + gain * std::ranges::count(movers, seat);
            BOOST_TEST_INFO(game << ", " << seats << ", seat " << number_of(seat));
            BOOST_TEST(session.times()[index_of(seat)].count() == expected.count());
        }

        const std::filesystem::path file = saved_games().newest(core::SavedGames::Stage::finished);
        BOOST_TEST(must(read_file(file)) == session.record_text());
        const records::Record record = must(core::open_record(file, nullptr));
        BOOST_TEST(record.warnings.empty());
        BOOST_TEST(std::ranges::any_of(record.details.annotations,
                                       [](const auto& each) { return !each.second.variations.empty(); }),
                   game);
        BOOST_TEST(load(session.record_text()).record_text() == session.record_text());
    }
}

BOOST_AUTO_TEST_CASE(a_seed_repeats_a_game_of_bots) {
    const auto moves = [this](const std::string& seed) {
        core::GameSession session = start("oware", "bot:1,bot:2", "", {.seed = seed});
        play_to_the_end(session);
        return join(session.game().moves());
    };
    BOOST_TEST(moves("same") == moves("same"));
    BOOST_TEST(moves("same") != moves("other"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
