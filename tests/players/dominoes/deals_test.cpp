#include "players/dominoes/deals.hpp"

#include <cmath>
#include <map>

#include <boost/test/unit_test.hpp>

#include "tests/games/dominoes/fixtures.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::dominoes {
namespace {

using test::must;

/// A deck that is the sampled deal as the referee would have dealt it.
Deck deck_of(const View& view, const Deals& deals, const Deals::Deal& deal) {
    std::vector<Tile> deck;
    Tiles placed = 0;
    const auto place = [&](Tiles tiles) {
        std::ranges::copy(listed(tiles), std::back_inserter(deck));
        placed |= tiles;
    };
    for (const Seat seat : view.settings().each_seat()) {
        place(seat == view.seat() ? view.start().hand : deals.received(deal, seat, 0));
    }
    const std::vector<Event>& events = view.events();
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (events[index].kind == Event::Kind::draw) {
            const auto shown = events[index].tile ? events[index].tile : events.at(index + 1).tile;
            place(only(shown ? *shown
                             : heaviest_of(deals.received(deal, events[index].seat, index + 1) & ~placed)));
        }
    }
    place(all_tiles & ~placed);
    Deck whole{};
    std::ranges::copy(deck, whole.begin());
    return whole;
}

View replayed(const View& view, const Deck& deck) {
    const auto leader = view.start().is_forced ? std::nullopt : std::optional(view.start().leader);
    Hand hand = must(Hand::deal(view.settings(), deck, leader, view.start().scores));
    for (const Event& event : view.events()) {
        if (event.kind == Event::Kind::play) {
            must(hand.play(event.play()));
        }
    }
    return hand.view(view.seat());
}

template <typename Visitor>
void each_subset(Tiles tiles, int size, Visitor visit) {
    for (Tiles subset = tiles;; subset = (subset - 1) & tiles) {
        if (size_of(subset) == size) {
            visit(subset);
        }
        if (subset == 0) {
            return;
        }
    }
}

/// The orders of drawing `to_draw` in which a seat would have done what the events say, by trying them all.
std::uint64_t orders_of_drawing(std::span<const Event> events, Seat seat, Table table, Tiles hand,
                                Tiles to_draw) {
    for (; !events.empty(); events = events.subspan(1)) {
        const Event& event = events.front();
        const bool is_play = event.kind == Event::Kind::play;
        if (event.seat == seat &&
            (is_play ? !contains(hand, event.play().tile) : (hand & table.fitting()) != 0)) {
            return 0;
        }
        if (is_play) {
            table.lay(event.play());
            hand &= ~only(event.play().tile);
        } else if (event.seat == seat && event.kind == Event::Kind::draw) {
            std::uint64_t orders = 0;
            for (const Tile tile : EachBit<Tile>(to_draw)) {
                orders += orders_of_drawing(events.subspan(1), seat, table, hand | only(tile),
                                            to_draw & ~only(tile));
            }
            return orders;
        }
    }
    return 1;
}

std::uint64_t ways_to_hold(const View& view, Seat seat, Tiles hand) {
    for (const Event& event : view.events()) {
        hand |= event.seat == seat && event.kind == Event::Kind::play ? only(event.play().tile) : 0;
    }
    std::uint64_t ways = 0;
    each_subset(hand, view.settings().hand_size(), [&](Tiles dealt) {
        ways +=
            orders_of_drawing(view.events(), seat, Table(view.settings().has_spinner), dealt, hand & ~dealt);
    });
    return ways;
}

using HandsNow = std::array<Tiles, max_seats>;
using Frequencies = std::map<HandsNow, double>;

/// For the hands that the seats from `seat` on may hold, a number in proportion to the deck orders.
void enumerate(const View& view, std::size_t seat, HandsNow hands, Tiles unplaced, double ways,
               Frequencies& found) {
    if (seat == view.settings().seats) {
        found[hands] = ways;
    } else if (seat_at(seat) == view.seat()) {
        hands[seat] = view.hand();
        enumerate(view, seat + 1, hands, unplaced, ways, found);
    } else {
        each_subset(unplaced, view.hand_size(seat_at(seat)), [&](Tiles hand) {
            if (const std::uint64_t own_ways = ways_to_hold(view, seat_at(seat), hand); own_ways > 0) {
                hands[seat] = hand;
                enumerate(view, seat + 1, hands, unplaced & ~hand, ways * static_cast<double>(own_ways),
                          found);
            }
        });
    }
}

Frequencies frequencies_of(const Deals& deals, std::uint64_t samples, const auto& next_deal) {
    Frequencies found;
    Random any(0);
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        HandsNow hands{};
        std::ranges::copy(deals.position(next_deal(sample), any).hands, hands.begin());
        found[hands] += 1.0 / static_cast<double>(samples);
    }
    return found;
}

/// Returns whether some hands were likelier than others.
bool check_against_enumeration(const View& view) {
    Frequencies exact;
    enumerate(view, 0, {}, view.unseen(), 1, exact);
    double total = 0;
    std::ranges::for_each(exact, [&](const auto& entry) { total += entry.second; });

    constexpr std::uint64_t samples = 4000;
    const Deals deals = must(Deals::of(view));
    Random random(1);
    Frequencies numbered =
        frequencies_of(deals, deals.count(), [&](auto number) { return deals.at(number); });
    Frequencies sampled = frequencies_of(deals, samples, [&](auto /*number*/) { return deals.pick(random); });
    BOOST_TEST_REQUIRE(numbered.size() == exact.size(), to_text(view));
    BOOST_TEST(deals.are_hands_known() == (exact.size() == 1));
    double chi_squared = 0;
    for (const auto& [hands, ways] : exact) {
        const double share = ways / total;
        BOOST_TEST_REQUIRE(std::abs(numbered[hands] - share) < 1e-9, to_text(view));
        chi_squared += samples * std::pow(sampled[hands] - share, 2) / share;
    }
    const auto cells = static_cast<double>(exact.size());
    BOOST_TEST(chi_squared < cells + 5 * std::sqrt(2 * cells) + 10, to_text(view));
    return std::ranges::any_of(exact,
                               [&](const auto& entry) { return entry.second != exact.begin()->second; });
}

bool is_small(const View& view) {
    const auto draws = std::ranges::count_if(
        view.events(), [](const Event& event) { return event.kind == Event::Kind::draw && !event.tile; });
    const std::uint64_t count = must(Deals::of(view)).count();
    return size_of(view.unseen()) <= (view.settings().variant == Variant::block ? 16 : 9) && draws <= 5 &&
           count > 1 && count <= 10'000;
}

/// Those in which another seat kept a tile.
int runs_of_draws(const View& view) {
    const std::string moves = join(to_texts(view.events()));
    int runs = 0;
    for (std::size_t at = moves.find(" D D "); at != std::string::npos;
         at = moves.find(" D D ", moves.find('@', at))) {
        ++runs;
    }
    return runs;
}

Error refusal_of(std::string_view text) {
    const auto view = view_from(text);
    const auto deals = view ? Deals::of(*view) : view.error();
    return deals ? Error{{"ok"}} : deals.error();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(deals)

BOOST_AUTO_TEST_CASE(the_true_deal_is_allowed_and_a_sampled_one_gives_the_same_view) {
    Random random(1);
    std::vector<Rules> forms = every_form();
    std::ranges::for_each(forms, [](Rules& rules) { rules.target = 30; });
    std::ranges::copy(house_forms(), std::back_inserter(forms));
    for (const Rules& rules : forms) {
        int other_deals = 0;
        each_turn(rules, test::sample_size(250), [&](const Game& game) {
            const View view = game.seat_view(game.turn());
            const Deals deals = must(Deals::of(view));
            const PerSeat<Tiles>& truth = game.hands().back().now().hands;
            BOOST_TEST_REQUIRE(deals.count_with(truth) > 0U, to_text(view));

            const Deals::Deal deal = deals.pick(random);
            BOOST_TEST_REQUIRE(to_text(replayed(view, deck_of(view, deals, deal))) == game.view(game.turn()));
            other_deals += deals.position(deal, random).hands == truth ? 0 : 1;
        });
        // With 14 tiles each, nothing is hidden.
        BOOST_TEST((other_deals > test::sample_size(2000) || must(Settings::of(rules)).tiles == 14),
                   name_of(rules));
    }
}

BOOST_AUTO_TEST_CASE(every_seats_view_is_possible_after_every_event) {
    for (Rules rules : every_form()) {
        // With no reserve the runs of draws are longest, and the counts largest.
        rules.reserve = 0;
        each_turn(rules, test::sample_size(5), [&](const Game& game) {
            const View whole = game.seat_view(game.settings().next(game.turn()));
            View part(whole.start());
            for (const Event& event : whole.events()) {
                must(part.add(event));
                if (part.events().size() + 4 > whole.events().size()) {
                    BOOST_TEST_REQUIRE(test::code_of(Deals::of(part)) == "ok", to_text(part));
                }
            }
        });
    }
}

BOOST_AUTO_TEST_CASE(frequencies_match_exact_enumeration, *test::Lengthy()) {
    int uneven_cases = 0;
    for (const Rules& rules : every_form()) {
        int cases = 0;
        each_turn(rules, 12, [&](const Game& game) {
            if (const View view = game.seat_view(game.turn());
                is_small(view) && (cases < 10 || runs_of_draws(view) > 1)) {
                ++cases;
                uneven_cases += check_against_enumeration(view) ? 1 : 0;
            }
        });
        BOOST_TEST(cases >= 5, name_of(rules));
    }
    // Those are the cases that dealing from the faces known to be lacked would get wrong.
    BOOST_TEST(uneven_cases >= 20);
}

BOOST_AUTO_TEST_CASE(the_boneyard_is_drawn_in_any_order) {
    const View view =
        must(view_from("view players 4 seat 1 leader 1 variant draw hand 0-0,1-0,2-0,3-0,4-0,5-0"));
    const Deals deals = must(Deals::of(view));
    Random random(1);
    std::map<std::pair<Tile, Tile>, int> orders;
    for (int sample = 0; sample < 12'000; ++sample) {
        Stock stock = deals.position(deals.at(0), random).stock;
        ++orders[{stock.draw(), stock.draw()}];
    }
    BOOST_TEST(orders.size() == 12U);
    for (const auto& [order, times] : orders) {
        BOOST_TEST(std::abs(times - 1000) < 150);
    }
}

BOOST_AUTO_TEST_CASE(an_impossible_view_names_the_move_at_fault) {
    const std::string fives =
        "view players 2 seat 1 leader 1 hand 0-0,1-0,2-0,3-0,4-0,5-0,6-0,1-1,2-1 moves ";
    const std::string block =
        "view players 2 seat 1 leader 1 variant block hand 0-0,1-0,2-0,3-0,4-0,5-0,6-5 moves ";
    const std::string four =
        "view players 4 seat 1 leader 1 variant draw reserve 4 hand 6-5,0-0,1-0,1-1,2-0,2-1 moves ";
    const std::string in_every_deal = "in every deal that allows the moves before it, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {fives + "6-0@L 6-0@L", "move 2, '6-0@L': 6-0 is already on the table"},
        {fives + "6-0@L 5-0@R", "move 2, '5-0@R': seat 2 cannot play 5-0, which seat 1 holds"},
        {fives + "6-6@L", "move 1, '6-6@L': seat 1 does not hold 6-6"},
        {fives + "6-0@L 5-4@L", "move 2, '5-4@L': 5-4 does not fit arm L, which shows a 6"},
        {fives + "D:6-6", "move 1, 'D:6-6': seat 1 leads, and must play"},
        {fives + "6-0@L P", "move 2, 'P': seat 2 cannot pass while there are tiles to draw"},
        {fives + "6-0@L 6-6@L D:5-5", "move 3, 'D:5-5': seat 1 holds 5-0, and must play"},
        {block + "6-5@L D", "move 2, 'D': there is no tile left for seat 2 to draw"},
        {block + "6-5@L 6-6@L P", "move 3, 'P': seat 1 holds 5-0, and must play"},
        {block + "6-5@L P 5-0@R 6-6@L", "move 4, '6-6@L': " + in_every_deal + "seat 2 cannot hold 6-6"},
        {four + "6-5@L P P", "move 3, 'P': " + in_every_deal + "seat 3 must hold a tile that fits"},
        // Only thirteen of the unseen tiles have no 6, and nine were dealt, so five cannot be drawn and kept.
        {fives + "6-0@L D D D D D D", "move 7, 'D': " + in_every_deal + "seat 2 must hold a tile that fits"},
    };
    for (const auto& [view, sentence] : cases) {
        BOOST_TEST(refusal_of(view).message == sentence);
        BOOST_TEST(refusal_of(view).code.name == "impossible_view");
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_view_is_refused_or_can_be_sampled) {
    Random random(1);
    std::map<std::string_view, int> verdicts;
    for (const Rules& rules : every_form()) {
        each_turn(rules, 6, [&](const Game& game) {
            const View view = game.seat_view(game.turn());
            std::vector<std::string> moves = to_texts(view.events());
            const std::vector<std::string> extras{"D", "P", "D D",
                                                  "D:" + to_text(random.pick(listed(all_tiles)))};
            moves.resize(random.below(moves.size() + 1));
            const bool is_before_last = !moves.empty() && random.below(2) == 0;
            moves.insert(moves.end() - (is_before_last ? 1 : 0), random.pick(extras));
            const std::string text = to_text(View(view.start())) + " moves " + join(moves);
            const Error refusal = refusal_of(text);
            ++verdicts[refusal.code.name];
            if (refusal.code.name != "ok") {
                BOOST_TEST_REQUIRE(refusal.message.starts_with("move "), text);
                return;
            }
            const View damaged = must(view_from(text));
            const Deals deals = must(Deals::of(damaged));
            const Position guess = deals.position(deals.pick(random), random);
            for (const Seat seat : damaged.settings().each_seat()) {
                BOOST_TEST_REQUIRE(size_of(guess.hands[seat]) == damaged.hand_size(seat), text);
            }
        });
    }
    BOOST_TEST(verdicts["ok"] > 100);
    BOOST_TEST(verdicts["impossible_view"] > 100);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::dominoes
