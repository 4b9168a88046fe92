#include "players/merrills/full_strength.hpp"

#include <algorithm>
#include <set>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/game.hpp"
#include "players/oware/full_strength.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

namespace parlour {
namespace {

std::vector<test::VectorRow> endings_within_twelve_plies() {
    auto rows = test::read_vectors("merrills-values.tsv");
    std::erase_if(rows, [](const test::VectorRow& row) {
        return row["value"] == "draw" || std::stoi(row["plies_to_end"]) > 12 || row["plies_to_end"] == "0";
    });
    return rows;
}

/// Each opening is played from both seats.
int wins_against_level_five(std::string_view game, const std::vector<std::string>& openings,
                            std::string_view variant = {}) {
    int wins = 0;
    for (const std::string& opening : openings) {
        for (const Seat seat : {Seat::p1, Seat::p2}) {
            std::string moves = opening;
            auto player = test::seated(game, "startpos moves " + moves, variant);
            while (!player->facts().outcome) {
                const bool is_ours = player->facts().turn == seat;
                moves += " " + test::think(*player, {.level = is_ours ? 0 : 5}, {.nodes = 5'000}).move();
                player = test::seated(game, "startpos moves " + moves, variant);
            }
            wins += player->facts().outcome.value().winner == seat ? 1 : 0;
        }
    }
    return wins;
}

std::set<std::string> book_moves(std::string_view game, std::string_view words,
                                 std::string_view variant = {}) {
    const auto player = test::seated(game, words, variant);
    std::set<std::string> moves;
    for (int seed = 0; seed < 200; ++seed) {
        if (const auto move =
                player->book_move(test::must(player->choices()), {.seed = std::to_string(seed)})) {
            moves.insert(*move);
        }
    }
    return moves;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(full_strength)

BOOST_AUTO_TEST_CASE(each_mill_variant_has_its_own_network_which_its_house_rules_share) {
    const auto network_of = [](const std::string& variant, std::string_view settings) {
        const auto rules = test::must(with_settings(merrills::game_type(), {variant}, settings));
        return test::must(merrills::VariantFullStrength::knowledge(
                              test::must(RuleSet::of(merrills::game_type(), rules))))
            .network;
    };
    std::set networks{network_of("standard", "double_mill=2")};
    for (const std::string variant : {"lasker", "twelve", "morabaraba", "six"}) {
        BOOST_TEST(networks.insert(network_of(variant, "")).second, variant);
        BOOST_TEST(network_of(variant, "double_mill=2") == network_of(variant, ""));
    }
}

BOOST_AUTO_TEST_CASE(it_beats_level_five_on_equal_nodes, *test::Lengthy()) {
    BOOST_TEST(wins_against_level_five("merrills", {"d6 f4", "a7 d2", "b4 b6"}) >= 5);
    for (const std::string_view variant : {"lasker", "twelve", "morabaraba"}) {
        BOOST_TEST(wins_against_level_five("merrills", {"d6 f4", "a7 d2"}, variant) >= 3, variant);
    }
    BOOST_TEST(wins_against_level_five("oware", {"Ff", "Ab", "Ce"}) == 6);
}

BOOST_DATA_TEST_CASE(it_finds_the_end_of_a_solved_position, endings_within_twelve_plies(), row) {
    const auto found =
        test::think(*test::seated("merrills", "fen " + row["position"]), {}, {.nodes = 500'000});
    const int plies = found.best.front().mate_plies.value();
    BOOST_TEST((plies > 0 ? "win" : "loss") == row["value"]);
    BOOST_TEST(std::abs(plies) >= std::stoi(row["plies_to_end"]));
}

BOOST_AUTO_TEST_CASE(each_symmetry_is_different_and_keeps_the_rules) {
    Random random(3);
    std::size_t most_images = 0;
    for (merrills::Position position; !position.verdict() && position.quiet_plies() < 30;
         position = position.after(random.pick(position.moves()))) {
        std::set<std::uint64_t> images;
        for (int symmetry = 0; symmetry < merrills::symmetry_count; ++symmetry) {
            const merrills::Position image = image_of(position, symmetry);
            images.insert(image.key());
            BOOST_REQUIRE_EQUAL(image.moves().size(), position.moves().size());
            BOOST_REQUIRE_EQUAL(merrills::FullStrength::book_key(image),
                                merrills::FullStrength::book_key(position));
        }
        most_images = std::max(most_images, images.size());
    }
    BOOST_TEST(most_images == 16U);
}

BOOST_AUTO_TEST_CASE(the_encoders_tell_every_line_apart) {
    std::array<std::uint16_t, 16> blank{};
    merrills::pick_lines<16>(0, 0, 0, blank.data());
    std::set<std::uint16_t> rows;
    for (const merrills::Point point : merrills::reading_order) {
        std::array<std::uint16_t, 16> picked{};
        merrills::pick_lines<16>(merrills::only(point), 0, 0, picked.data());
        std::ranges::set_difference(picked, blank, std::inserter(rows, rows.end()));
    }
    BOOST_TEST(rows.size() == 2U * merrills::point_count);
}

BOOST_AUTO_TEST_CASE(the_images_of_a_lopsided_position_look_the_same_to_the_network) {
    const merrills::Position position({}, {0x000107, 5}, {0x010002 << 2, 7});
    for (int symmetry = 1; symmetry < merrills::symmetry_count; ++symmetry) {
        BOOST_TEST(merrills::Encoder::inputs(image_of(position, symmetry)).rows ==
                   merrills::Encoder::inputs(position).rows);
    }
}

BOOST_AUTO_TEST_CASE(an_oware_house_is_shown_with_the_house_where_its_last_seed_would_fall) {
    const auto row_of = [](int house, const std::array<int, 12>& seeds) {
        oware::Row south;
        oware::Row north;
        std::copy_n(seeds.begin(), 6, south.houses.begin());
        std::copy_n(seeds.begin() + 6, 6, north.houses.begin());
        return oware::Encoder::inputs(oware::Position({}, south, north)).rows[house];
    };
    for (int house = 0; house < 12; ++house) {
        int last = house;
        for (int count = 1; count < oware::total_seeds; ++count) {
            last = (last + ((last + 1) % 12 == house ? 2 : 1)) % 12;
            std::array<int, 12> seeds{};
            seeds[house] = count;
            std::array<int, 12> elsewhere = seeds;
            seeds[last] = elsewhere[last == (house + 1) % 12 ? (house + 2) % 12 : (house + 1) % 12] = 1;
            BOOST_TEST(row_of(house, seeds) == row_of(house, elsewhere) + 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_keeps_the_result_in_most_positions_where_level_five_does_not, *test::Lengthy()) {
    const auto rows = test::read_vectors("merrills-choices.tsv");
    const auto kept = std::ranges::count_if(rows, [](const test::VectorRow& row) {
        const std::string move =
            test::think(*test::seated("merrills", "fen " + row["position"]), {}, {.nodes = 10'000}).move();
        return std::ranges::count(split_words(row["moves_that_keep_it"]), move) > 0;
    });
    BOOST_TEST(100 * kept > 88 * std::ssize(rows));
}

BOOST_AUTO_TEST_CASE(the_book_varies_with_the_seed_and_ends) {
    BOOST_TEST(book_moves("merrills", "startpos").size() >= 4U);
    BOOST_TEST(!book_moves("oware", "startpos").empty());
    BOOST_TEST(book_moves("oware", "fen 2-0-5-1-3-7-0-4-1-2-0-3-11-9-N").empty());
    BOOST_TEST(book_moves("oware", "startpos", "awari").empty());
    BOOST_TEST(book_moves("merrills", "startpos", "no_flying").empty());
    BOOST_TEST(book_moves("merrills", "startpos", "lasker").empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
