#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/rule_set.hpp"
#include "tests/support/results.hpp"
#include "tests/support/vectors.hpp"

namespace parlour {
namespace {

/// After the row's moves, under its variant and any house rules.
std::unique_ptr<Referee> replayed(const test::VectorRow& row) {
    const GameType* type = test::must(find_game(row["game"]));
    const bool has_rules = row.fields.contains("rules") && row["rules"] != "-";
    const Rules rules =
        test::must(with_settings(*type, {.variant = row["variant"]}, has_rules ? row["rules"] : ""));
    auto game = test::must(type->start({.rules = rules}));
    test::must(game->play_all(type->split_moves(row["moves"])));
    return game;
}

std::size_t sequences_from(const Referee& game, int depth) {
    const std::vector<std::string> moves = game.legal_moves();
    if (depth == 1) {
        return moves.size();
    }
    std::size_t total = 0;
    for (const std::string& move : moves) {
        const auto next = game.clone();
        test::must(next->play(move));
        total += sequences_from(*next, depth - 1);
    }
    return total;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(whole_games)

BOOST_DATA_TEST_CASE(each_variant_has_its_moves_and_their_sequences, test::read_vectors("variant-perft.tsv"),
                     row) {
    const auto game = replayed(row);
    BOOST_TEST(join(game->legal_moves()) == row["legal_moves"]);
    BOOST_TEST(sequences_from(*game, std::stoi(row["depth"])) == std::stoul(row["nodes"]));
}

BOOST_DATA_TEST_CASE(each_replays_to_its_result,
                     boost::unit_test::data::make(test::read_vectors("games.tsv")) +
                         test::read_vectors("variant-games.tsv"),
                     row) {
    const auto game = replayed(row);
    BOOST_TEST(game->position().value() == row["final_position"]);
    BOOST_TEST(game->outcome().value().result() == row["result"]);
    BOOST_TEST(game->outcome().value().reason == row["reason"]);
    BOOST_TEST((game->scores().empty() ? "-" : join(game->scores(), ",")) == row["final_scores"]);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
