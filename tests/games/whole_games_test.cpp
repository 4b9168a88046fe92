#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/registry.hpp"
#include "tests/support/results.hpp"
#include "tests/support/vectors.hpp"

namespace parlour {
BOOST_AUTO_TEST_SUITE(whole_games)

BOOST_DATA_TEST_CASE(each_replays_to_its_result, test::read_vectors("games.tsv"), row) {
    const GameType* type = test::must(find_game(row["game"]));
    const auto game = test::must(type->start({.rules = {.variant = row["variant"]}}));
    test::must(game->play_all(type->split_moves(row["moves"])));

    BOOST_TEST(game->position().value() == row["final_position"]);
    BOOST_TEST(game->outcome().value().result() == row["result"]);
    BOOST_TEST(game->outcome().value().reason == row["reason"]);
    BOOST_TEST((game->scores().empty() ? "-" : join(game->scores(), ",")) == row["final_scores"]);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
