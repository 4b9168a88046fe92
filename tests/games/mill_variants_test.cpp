#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/merrills/game.hpp"
#include "games/merrills/refusal.hpp"
#include "games/merrills/sanmill.hpp"
#include "games/rule_set.hpp"
#include "tests/support/results.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::merrills {
namespace {

Result<Game> mill_game(std::string_view variant, std::string_view rules = "",
                       std::optional<std::string> position = {}) {
    return Game::start(
        {.rules = test::must(with_settings(game_type(), {.variant = std::string(variant)}, rules)),
         .position = std::move(position)});
}

/// The code of the first refusal, or else the reason that the game ended.
std::string upshot_of(Result<Game> game, std::string_view moves) {
    const Result<void> played = game ? game->play_all(split_moves(moves)) : game.error();
    if (!played) {
        return test::code_of(played);
    }
    return game->outcome() ? game->outcome()->reason : "in play";
}

template <typename Moves>
std::multiset<std::uint16_t> codes_of(const Moves& moves) {
    std::multiset<std::uint16_t> codes;
    for (const auto move : moves) {
        codes.insert(move.code());
    }
    return codes;
}

/// Checks the search's shortcuts and the refusals against the list of moves, with moves from elsewhere too.
void check_against_moves(const VariantPosition& position, std::vector<VariantMove>& seen, Random& random) {
    const VariantPosition::Moves moves = position.moves();
    std::vector<VariantMove> captures;
    for (const VariantMove move : moves) {
        BOOST_REQUIRE(VariantMove(move.code()) == move && position.allows(move) &&
                      check_move(position, move));
        if (move.is_capture()) {
            captures.push_back(move);
        }
    }
    BOOST_REQUIRE(codes_of(captures) == codes_of(position.captures()));
    BOOST_REQUIRE(position.may_capture() == !captures.empty());
    seen.insert(seen.end(), captures.begin(), captures.end());
    seen.push_back(random.pick(moves));
    for (int tries = 0; tries < 20; ++tries) {
        const VariantMove move = random.pick(seen);
        const auto listed = std::ranges::count(moves, move);
        BOOST_REQUIRE(listed == static_cast<int>(position.allows(move)));
        BOOST_REQUIRE(listed == static_cast<int>(static_cast<bool>(check_move(position, move))));
    }
    const int symmetry = static_cast<int>(random.below(symmetry_count));
    BOOST_REQUIRE(image_of(position, symmetry).moves().size() == position.unbarred().moves().size());
}

/// No fewer than the moves that these men have, wherever the enemy stands and whatever is in hand, if any man
/// may be taken and a double mill takes two.
int most_moves_of(const Settings& settings, Points men, bool places) {
    const Board& board = settings.board();
    const bool steps = !places || settings.steps_while_placing;
    const bool flies = !places && std::popcount(men) == fewest_men;
    // For each free point, the ways onto it that take no man, one and two.
    FixedList<std::array<int, 3>, point_count> ways;
    for (const Point to : EachBit<Point>(board.points() & ~men)) {
        std::array<int, 3> here{};
        const Points origins = flies ? men : men & board.neighbours(only(to));
        for (const Point from : EachBit<Point>((steps ? origins : 0) | (places ? all_points + 1 : 0))) {
            ++here[std::min(board.mills_through(to, men ^ only(from)), 2)];
        }
        ways.push_back(here);
    }
    int most = 0;
    for (int enemies = settings.men; enemies >= 0; --enemies) {
        FixedList<int, point_count> moves;
        for (const auto& [quiet, single, twofold] : ways) {
            moves.push_back(quiet + single * std::max(enemies, 1) +
                            twofold * std::max(enemies * (enemies - 1) / 2, 1));
        }
        // Most arrangements are within the limit even if the enemy takes up no room.
        if (const int all = std::accumulate(moves.begin(), moves.end(), 0);
            all <= int{VariantPosition::Moves::capacity}) {
            return std::max(most, all);
        }
        std::ranges::sort(moves, std::greater());
        most = std::max(most, std::accumulate(moves.begin(), moves.end() - enemies, 0));
    }
    return most;
}

bool is_least_image(const Board& board, Points men) {
    int symmetry = 1;
    while (symmetry < symmetry_count && board.image_of(men, symmetry) >= men) {
        ++symmetry;
    }
    return symmetry == symmetry_count;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(mill_variants)

BOOST_AUTO_TEST_CASE(under_the_standard_rules_the_two_positions_agree) {
    Random random(5);
    for (int game = 0; game < test::sample_size(60); ++game) {
        Position tuned(game % 3 == 0 ? Variant::no_flying : Variant::standard);
        VariantPosition general(Settings::of(tuned.variant()));
        while (!tuned.verdict() && tuned.quiet_plies() < Position::quiet_limit) {
            BOOST_REQUIRE(codes_of(general.moves()) == codes_of(tuned.moves()));
            BOOST_REQUIRE(general.mill_points() == tuned.mill_points());
            const Move move = random.pick(tuned.moves());
            tuned = tuned.after(move);
            general = general.after(move);
            BOOST_REQUIRE(general.key() == tuned.key() && general.verdict() == tuned.verdict());
            BOOST_REQUIRE(Position(general) == tuned && general == VariantPosition(tuned));
        }
    }
}

BOOST_AUTO_TEST_CASE(shortcuts_refusals_and_texts_agree_with_the_moves) {
    Random random(9);
    for (const std::string_view variant : game_type().variants) {
        for (const std::string_view rules : {"", "double_mill=2", "double_mill=2,from_mills=never,flying=yes",
                                             "double_mill=2,from_mills=always,flying=no"}) {
            std::vector<VariantMove> seen;
            for (int number = 0; number < test::sample_size(4); ++number) {
                for (Game game = test::must(mill_game(variant, rules)); !game.outcome();) {
                    check_against_moves(game.now(), seen, random);
                    const auto read = test::must(parse_position(*game.position(), game.settings()));
                    BOOST_REQUIRE(read.position == game.now().unbarred());
                    test::must(game.play(random.pick(game.legal_moves())));
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(no_position_overflows_the_move_list, *test::Lengthy()) {
    std::set<std::tuple<BoardKind, int, bool>> bounded;
    for (const std::string_view variant : game_type().variants) {
        const Settings settings = test::must(mill_game(variant)).settings();
        if (!bounded.emplace(settings.board_kind, settings.men, settings.steps_while_placing).second) {
            continue;
        }
        int most = 0;
        for (Points men = 0; men <= settings.board().points(); ++men) {
            if (std::popcount(men) <= settings.men && is_least_image(settings.board(), men)) {
                most = std::max({most, most_moves_of(settings, men, false),
                                 most_moves_of(settings, men, std::popcount(men) < settings.men)});
            }
        }
        BOOST_TEST(most <= int{VariantPosition::Moves::capacity}, variant << " may have " << most);
    }
}

BOOST_AUTO_TEST_CASE(each_board_has_its_lines_and_its_picture) {
    BOOST_TEST(standard_board.lines().size() == 16U);
    BOOST_TEST(board_of(BoardKind::diagonals).lines().size() == 20U);
    BOOST_TEST(board_of(BoardKind::small).lines().size() == 8U);
    BOOST_TEST(test::must(mill_game("twelve")).diagram()[1] == R"(  | \         |         / |)");
    BOOST_TEST(join(test::must(mill_game("six", "", "W...B........... w 5 5 0 2")).diagram(), "\n") ==
               "5 W-------.-------.\n"
               "  |       |       |\n"
               "4 |   .---B---.   |\n"
               "  |   |       |   |\n"
               "3 .---.       .---.\n"
               "  |   |       |   |\n"
               "2 |   .---.---.   |\n"
               "  |       |       |\n"
               "1 .-------.-------.\n"
               "  a   b   c   d   e\n"
               "White to move; in hand: White 5, Black 5");
}

BOOST_AUTO_TEST_CASE(a_man_may_not_swing_straight_back_in_morabaraba) {
    const std::string swing = "W.WWWW...B..B..B.B.B.B.. w 0 0 0 40";
    BOOST_TEST(upshot_of(mill_game("morabaraba", "", swing), "d6-d7xa4 e4-f4 d7-d6xf4") == "mill_again");
    BOOST_TEST(upshot_of(mill_game("twelve", "", swing), "d6-d7xa4 e4-f4 d7-d6xf4") == "in play");

    Game game = test::must(mill_game("morabaraba", "", swing));
    test::must(game.play_all(split_moves("d6-d7xa4 e4-f4")));
    const Game set_up = test::must(mill_game("morabaraba", "", game.position()));
    BOOST_TEST(set_up.now().key() == game.now().key());
    BOOST_TEST(set_up.now().table_key() != game.now().table_key());
    BOOST_TEST(upshot_of(set_up, "d7-d6xf4") == "in play");
}

BOOST_AUTO_TEST_CASE(a_double_mill_takes_two_men_one_after_the_other) {
    const auto crossing = [](std::string_view rules) {
        return mill_game("standard", rules, "WW.BBB........W...B....W w 1 2 0 30");
    };
    BOOST_TEST(upshot_of(crossing("double_mill=2"), "g7xb2") == "must_remove");
    BOOST_TEST(upshot_of(crossing("double_mill=2"), "g7xb6xd6") == "man_in_mill");
    BOOST_TEST(upshot_of(crossing("double_mill=2"), "g7xb2xb2") == "no_man_there");
    BOOST_TEST(upshot_of(crossing(""), "g7xb2xb6") == "nothing_to_remove");
    BOOST_TEST(upshot_of(crossing("double_mill=2,from_mills=never"), "g7xb2xb6") == "man_in_mill");
    BOOST_TEST(upshot_of(crossing("double_mill=2,from_mills=never"), "g7xb2") == "in play");

    Game game = test::must(crossing("double_mill=2"));
    test::must(game.play_all(split_moves("g7 xb2 xb6")));
    BOOST_TEST(game.moves().back() == "g7xb6xb2");
    BOOST_TEST(game.last_effects({}).size() == 5U);
}

BOOST_AUTO_TEST_CASE(sanmills_positions_hold_two_captures_and_no_small_board) {
    const std::string due = "********/@@***@*@/OOOO***O w p r 5 0 4 2 2 0 -1 -1 -1 -1 0 0 16 ids:nodes";
    BOOST_TEST(test::must(mill_game("standard", "double_mill=2", due)).position().value() == due);
    BOOST_TEST(upshot_of(mill_game("standard", "double_mill=2", due), "xb2xb6") == "in play");
    BOOST_TEST(upshot_of(mill_game("standard", "", due), "") == "bad_position");
    BOOST_TEST(upshot_of(mill_game("six", "", "********/********/******** w p p 0 6 0 6"), "") ==
               "bad_position");
    BOOST_TEST(upshot_of(mill_game("twelve", "", "********/********/******** w p p 0 12 0 12"), "a7") ==
               "in play");
}

BOOST_AUTO_TEST_CASE(each_variant_refuses_what_it_lacks) {
    BOOST_TEST(upshot_of(mill_game("six"), "d7") == "not_a_move");
    BOOST_TEST(upshot_of(mill_game("six", "", "................ w 7 6 0 0"), "") == "bad_position");
    BOOST_TEST(upshot_of(mill_game("lasker"), "a7 d2 a7-b6") == "not_adjacent");
    BOOST_TEST(upshot_of(mill_game("twelve"), "a7 d2 a7-b6") == "men_in_hand");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::merrills
