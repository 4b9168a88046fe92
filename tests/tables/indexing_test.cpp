#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "tables/merrills/sector.hpp"
#include "tables/oware/layer.hpp"

namespace parlour {

BOOST_AUTO_TEST_SUITE(indexing)

BOOST_AUTO_TEST_CASE(the_merrills_game_has_so_many_classes_and_slots) {
    for (int men = 0; men <= merrills::men_per_side; ++men) {
        BOOST_TEST(merrills::Orbits::of(men).least_sets().size() == merrills::Orbits::counts[men]);
    }
    std::size_t moving = 0;
    std::size_t placing = 0;
    for (const merrills::Sector sector : merrills::Sector::all()) {
        (sector.is_placing() ? placing : moving) += sector.slots();
    }
    BOOST_TEST((moving + 50'000'000) / 100'000'000 == 92U);
    BOOST_TEST((placing + 50'000'000) / 100'000'000 == 185U);
}

BOOST_AUTO_TEST_CASE(every_image_of_a_merrills_position_finds_a_slot_of_its_class) {
    Random random(1);
    for (const merrills::Sector sector : merrills::Sector::all()) {
        const std::size_t slot = random.below(sector.slots());
        const merrills::Position position = sector.position_at(slot);
        BOOST_REQUIRE(merrills::Sector::of(position) == sector);
        const merrills::Position image =
            image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
        const merrills::Position found = sector.position_at(sector.slot_of(image));
        bool is_an_image = false;
        for (int symmetry = 0; symmetry < merrills::symmetry_count; ++symmetry) {
            is_an_image = is_an_image || image_of(found, symmetry) == position;
        }
        BOOST_REQUIRE(is_an_image);
    }
}

BOOST_AUTO_TEST_CASE(positions_that_no_game_reaches_have_no_sector) {
    using merrills::Position;
    BOOST_TEST(!merrills::Sector::of(Position(merrills::Variant::no_flying)));
    BOOST_TEST(!merrills::Sector::of(Position({}, {0, 5}, {0, 9})));
    BOOST_TEST(!merrills::Sector::of(Position({}, {0x3, 0}, {0x70, 0})));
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
