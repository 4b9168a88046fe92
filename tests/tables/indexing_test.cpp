#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "tables/merrills/table_set.hpp"
#include "tables/oware/layer.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour {

BOOST_AUTO_TEST_SUITE(indexing)

BOOST_AUTO_TEST_CASE(the_merrills_game_has_so_many_classes_and_slots) {
    const auto check_counts = [](const merrills::Board& board, int most) {
        for (int men = 0; men <= most; ++men) {
            BOOST_TEST(merrills::Orbits::of(board, men).least_sets().size() ==
                       merrills::Orbits::count(board, men));
        }
    };
    check_counts(merrills::standard_board, test::is_sanitized ? merrills::men_per_side : merrills::most_men);
    check_counts(board_of(merrills::BoardKind::small), 6);
    std::size_t moving = 0;
    std::size_t placing = 0;
    for (const merrills::Sector sector : merrills::TableSet().sectors()) {
        (sector.is_placing() ? placing : moving) += sector.slots();
    }
    BOOST_TEST((moving + 50'000'000) / 100'000'000 == 92U);
    BOOST_TEST((placing + 50'000'000) / 100'000'000 == 185U);
}

BOOST_AUTO_TEST_CASE(every_image_of_a_merrills_position_finds_a_slot_of_its_class) {
    Random random(1);
    std::vector<merrills::Sector> sectors = merrills::TableSet().sectors();
    std::ranges::copy(
        merrills::TableSet({.board_kind = merrills::BoardKind::small, .men = 6}, "six").sectors(),
        std::back_inserter(sectors));
    for (const merrills::Sector sector : sectors) {
        const std::size_t slot = random.below(sector.slots());
        const merrills::VariantPosition position = sector.position_at(slot);
        BOOST_REQUIRE(merrills::Sector::of(sector.settings, position.mover(), position.opponent()) == sector);
        const merrills::VariantPosition image =
            image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
        const merrills::VariantPosition found =
            sector.position_at(sector.slot_of(image.mover().men, image.opponent().men));
        bool is_an_image = false;
        for (int symmetry = 0; symmetry < merrills::symmetry_count; ++symmetry) {
            is_an_image = is_an_image || image_of(found, symmetry) == position;
        }
        BOOST_REQUIRE(is_an_image);
    }
}

BOOST_AUTO_TEST_CASE(positions_that_no_game_reaches_have_no_sector) {
    BOOST_TEST(!merrills::Sector::of({}, {0, 5}, {0, 9}));
    BOOST_TEST(!merrills::Sector::of({}, {0x3, 0}, {0x70, 0}));
}

BOOST_AUTO_TEST_CASE(men_in_hand_have_no_sector_where_they_need_not_be_placed) {
    BOOST_TEST(merrills::Sector::of({}, {0x7, 1}, {0x70, 1}).has_value());
    BOOST_TEST(!merrills::Sector::of({.steps_while_placing = true}, {0x7, 1}, {0x70, 1}));
}

BOOST_AUTO_TEST_CASE(oware_boards_are_counted_off_in_the_order_of_their_slots) {
    Random random(2);
    for (int seeds = 0; seeds <= oware::most_table_seeds; ++seeds) {
        const oware::Layer layer{oware::Variant::abapa, seeds};
        const std::size_t first = seeds < 4 ? 0 : random.below(layer.slots());
        oware::Halves houses = layer.houses_at(first);
        for (std::size_t slot = first; slot < std::min(first + 400, layer.slots()); ++slot) {
            BOOST_REQUIRE(houses == layer.houses_at(slot));
            BOOST_REQUIRE_EQUAL(oware::Layer::slot_of(houses), slot);
            BOOST_REQUIRE_EQUAL(oware::Position(layer.variant, houses).seeds_in_play(), seeds);
            houses = oware::Layer::next_houses(houses);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
