#include <unordered_map>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/notation.hpp"
#include "tables/merrills/probe.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"
#include "tools/solve/merrills/solvers.hpp"

// The tables against a search that knows only the rules. The quiet limits are so short that it can reach the
// end.
namespace parlour::merrills {
namespace {

class PlainSearch {
public:
    int result_of(const VariantPosition& position) {
        if (const auto verdict = position.verdict()) {
            return static_cast<int>(*verdict);
        }
        if (position.quiet_plies() >= position.quiet_limit()) {
            return 0;
        }
        const std::uint64_t key = hash_combine(position.table_key(), position.quiet_plies());
        if (const auto known = results_.find(key); known != results_.end()) {
            return known->second;
        }
        int best = -1;
        for (const VariantMove move : position.moves()) {
            best = best < 1 ? std::max(best, -result_of(position.after(move))) : best;
        }
        return results_[key] = best;
    }

private:
    std::unordered_map<std::uint64_t, int> results_;
};

/// The tables of positions with so many men in all, and of those so many in hand.
class SmallSet {
public:
    SmallSet(const Settings& settings, int men, int in_hand) : set_(settings, "test") {
        test::must(make_folder(folder_.path() / set_.folder()));
        for (const Sector sector : set_.sectors()) {
            if (sector.in_hand <= in_hand && sector.mover + sector.opponent + sector.in_hand <= men) {
                add(sector);
            }
        }
        tablebase_.emplace(folder_.path(), set_.catalogue(), cache_);
    }

    const tables::Tablebase& tablebase() const { return *tablebase_; }
    const std::vector<Sector>& sectors() const { return sectors_; }

    int result_of(const VariantPosition& position) const {
        const Prospect best = best_prospect(*tablebase_, position).value();
        return static_cast<int>(best.after_quiet_plies_of(position).value) / 2;
    }

private:
    void add(Sector sector) {
        const solve::Workspace workspace{folder_.path(), {.threads = 2}};
        if (sector.is_placing()) {
            test::must(solve_placing(sector, {set_, workspace}));
        } else if (sector.mover <= sector.opponent) {
            test::must(solve_moving(sector, {set_, workspace}));
        }
        sectors_.push_back(sector);
    }

    test::Scratch folder_;
    TableSet set_;
    std::vector<Sector> sectors_;
    tables::BlockCache cache_{64};
    std::optional<tables::Tablebase> tablebase_;
};

VariantPosition random_position_in(const SmallSet& set, Random& random) {
    for (;;) {
        const Sector sector = random.pick(set.sectors());
        if (const VariantPosition position = sector.position_at(random.below(sector.slots()));
            sector.may_arise(position)) {
            return position;
        }
    }
}

/// Along short random games that capture when they can, so that bars and quiet plies occur.
void compare_with_search(const SmallSet& set, int games) {
    PlainSearch search;
    Random random(1);
    for (int game = 0; game < test::sample_size(games); ++game) {
        VariantPosition position = random_position_in(set, random);
        for (int ply = 0; ply < 6 && !position.verdict() && position.quiet_plies() < position.quiet_limit();
             ++ply) {
            BOOST_TEST_INFO(to_text(NumberedPosition{position}));
            BOOST_REQUIRE_EQUAL(set.result_of(position), search.result_of(position));
            const VariantPosition::Moves moves =
                position.may_capture() ? position.captures() : position.moves();
            position = position.after(moves[random.below(moves.size())]);
        }
    }
}

constexpr Settings brief_six{.board_kind = BoardKind::small, .men = 6, .flying = false, .quiet_limit = 4};

}  // namespace

BOOST_AUTO_TEST_SUITE(mill_rules)

BOOST_AUTO_TEST_CASE(each_setting_is_solved_as_a_plain_search_plays_it) {
    std::vector<Settings> choices(5, brief_six);
    choices[1].flying = true;
    choices[1].three_limit = 2;
    choices[2].from_mills = FromMills::always;
    choices[3].from_mills = FromMills::never;
    choices[3].double_mill = 2;
    choices[4].double_mill = 2;
    for (const Settings& settings : choices) {
        compare_with_search(SmallSet(settings, test::is_sanitized ? 7 : 10, 2), 300);
    }
}

BOOST_AUTO_TEST_CASE(no_placement_leads_to_a_slot_of_filler) {
    Random random(1);
    int with_captures = 0;
    for (int game = 0; game < test::sample_size(20'000); ++game) {
        constexpr std::array<std::uint8_t, 3> men{9, 12, 6};
        const std::uint64_t board = random.below(men.size());
        const Settings settings{.board_kind = static_cast<BoardKind>(board),
                                .men = men[board],
                                .double_mill = static_cast<std::uint8_t>(1 + random.below(2)),
                                .from_mills = static_cast<FromMills>(random.below(3))};
        // The solver needs it of every slot that it keeps, not only of those that the start leads to.
        const Sector first = random.pick(TableSet(settings, "test").sectors());
        VariantPosition position(settings);
        if (game % 2 == 0 && first.mover + first.opponent <= 10) {
            const VariantPosition other = first.position_at(random.below(first.slots()));
            position = first.may_arise(other) ? other : position;
        }
        while (position.mover().in_hand > 0 && !position.verdict()) {
            BOOST_TEST_INFO(to_text(NumberedPosition{position}));
            BOOST_REQUIRE(
                Sector::of(settings, position.mover(), position.opponent()).value().may_arise(position));
            const bool captures = !position.captures().empty() && random.below(4) > 0;
            with_captures += captures ? 1 : 0;
            position = position.after(random.pick(captures ? position.captures() : position.moves()));
        }
    }
    BOOST_TEST(with_captures > test::sample_size(20'000) / 2);
}

BOOST_AUTO_TEST_CASE(only_a_table_of_the_first_version_knows_a_position_that_no_game_reaches) {
    const test::Scratch folder;
    const TableSet set;
    const Sector sector{3, 3, 12, set.settings()};
    const VariantPosition mill_that_took_nothing(set.settings(), {0x83, 6}, {0x1500, 6});
    const VariantPosition no_mill(set.settings(), {0x85, 6}, {0x1500, 6});
    test::must(make_folder(folder.path() / set.folder()));
    for (const bool has_filler : {false, true}) {
        tables::TableSpec spec = set.spec(sector);
        spec.has_filler = has_filler;
        const std::vector bytes(spec.size, packed(Value::win, Value::win, Value::win));
        test::must(tables::write_table(folder.path(), spec, bytes, {}));
        tables::BlockCache cache(1);
        const tables::Tablebase tablebase(folder.path(), {set.spec(sector)}, cache);
        BOOST_TEST((probe(tablebase, no_mill) == Prospect{Value::win}));
        BOOST_TEST(probe(tablebase, mill_that_took_nothing).has_value() == !has_filler);
    }
}

BOOST_AUTO_TEST_CASE(the_diagonals_carry_steps_and_mills) {
    const Settings settings{.board_kind = BoardKind::diagonals, .men = 12, .flying = false, .quiet_limit = 4};
    compare_with_search(SmallSet(settings, test::is_sanitized ? 6 : 7, 2), 200);
}

BOOST_AUTO_TEST_CASE(a_double_mill_takes_two_men) {
    for (const FromMills from_mills : {FromMills::last, FromMills::never}) {
        Settings settings = brief_six;
        settings.double_mill = 2;
        settings.from_mills = from_mills;
        const SmallSet set(settings, 10, 1);
        const Sector sector{4, 5, 1, settings};
        int doubles = 0;
        for (std::size_t slot = 0; slot < sector.slots(); ++slot) {
            const VariantPosition position = sector.position_at(slot);
            if (sector.may_arise(position) &&
                std::ranges::any_of(position.captures(), &VariantMove::takes_two)) {
                BOOST_REQUIRE(
                    (probe(set.tablebase(), position) == prospect_by_moves(set.tablebase(), position)));
                ++doubles;
            }
        }
        BOOST_TEST(doubles > 50);
    }
}

BOOST_AUTO_TEST_CASE(a_barred_step_changes_results_and_the_tables_know_it) {
    Settings settings = brief_six;
    settings.bars_mill_again = true;
    const SmallSet set(settings, test::is_sanitized ? 9 : 11, 0);
    PlainSearch search;
    int changed = 0;
    for (const Sector sector : set.sectors()) {
        for (std::size_t slot = 0; slot < sector.slots() && sector.mover >= 5 && sector.opponent > 3;
             ++slot) {
            const VariantPosition position = sector.position_at(slot);
            for (const VariantMove move : position.captures()) {
                if (const VariantPosition next = position.after(move); next != next.unbarred()) {
                    BOOST_REQUIRE_EQUAL(set.result_of(position), search.result_of(position));
                    BOOST_REQUIRE_EQUAL(set.result_of(next), search.result_of(next));
                    BOOST_REQUIRE_EQUAL(static_cast<int>(probe(set.tablebase(), next)->value) / 2,
                                        search.result_of(next));
                    changed += set.result_of(next) != set.result_of(next.unbarred()) ? 1 : 0;
                }
            }
        }
    }
    BOOST_TEST(changed > 0);
}

BOOST_AUTO_TEST_CASE(a_step_onto_three_lines_can_take_two_men, *test::Lengthy()) {
    const Settings settings{
        .board_kind = BoardKind::diagonals, .men = 5, .flying = false, .double_mill = 2, .quiet_limit = 2};
    const SmallSet set(settings, 9, 0);
    const auto position =
        test::must(parse_position(".WWW..W..W..B..B...B...B w 0 0 0 60", settings)).position;
    BOOST_TEST(std::ranges::any_of(position.captures(), &VariantMove::takes_two));
    BOOST_TEST((probe(set.tablebase(), position) == Prospect{Value::win}));
}

BOOST_AUTO_TEST_CASE(a_full_board_is_lost_or_drawn_as_the_variant_says, *test::Lengthy()) {
    for (const bool draws : {false, true}) {
        const test::Scratch folder;
        const solve::Workspace workspace{folder.path()};
        const TableSet set({.board_kind = BoardKind::diagonals, .men = 12, .full_board_draws = draws},
                           "test");
        const Store store{set, workspace};
        const Sector full{12, 12, 0, set.settings()};
        test::must(make_folder(folder.path() / set.folder()));
        // No move leads to this table, so its values do not matter.
        test::must(store.save(full.after_move(1), solve::allocate(full.after_move(1).bytes())));
        test::must(solve_moving(full, store));
        tables::BlockCache cache(1);
        const tables::Tablebase tablebase(folder.path(), {set.spec(full)}, cache);
        const Prospect due = draws ? Prospect{Value::draw} : Prospect{Value::loss, 0};
        for (const std::size_t slot : {std::size_t{0}, full.slots() / 2, full.slots() - 1}) {
            BOOST_TEST((probe(tablebase, full.position_at(slot)) == due));
            BOOST_TEST((prospect_by_moves(tablebase, full.position_at(slot)) == due));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::merrills
