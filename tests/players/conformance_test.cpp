#include <algorithm>
#include <numeric>
#include <set>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "games/dominoes/game.hpp"
#include "games/merrills/game.hpp"
#include "games/oware/game.hpp"
#include "games/rule_set.hpp"
#include "protocol/ratings.hpp"
#include "tests/players/thinking.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"

// What every game in the registry must pass, in every variant, with every number of seats, and under random
// settings.
namespace parlour {
namespace {

struct GameVariant {
    const GameType* type;
    Rules rules;

    friend std::ostream& operator<<(std::ostream& out, const GameVariant& each) {
        return out << test::must(RuleSet::of(*each.type, each.rules)).name() << " for " << each.rules.players
                   << (each.rules.teams ? " in teams" : "");
    }
};

/// Each variant, with every seating that it has.
std::vector<GameVariant> every_seating() {
    std::vector<GameVariant> all;
    for (const GameType& type : game_types()) {
        for (const std::string_view variant : type.variants) {
            for (const auto& [players, teams] : {std::pair{2, false}, {3, false}, {4, false}, {4, true}}) {
                const auto set =
                    RuleSet::of(type, {.variant = std::string(variant), .players = players, .teams = teams});
                if (set && set->seats() == players && set->teams() == teams) {
                    all.push_back({&type, set->rules()});
                }
            }
        }
    }
    return all;
}

/// About half of the settings are changed. Numbers are kept low, since they make games long.
GameVariant with_random_settings(const GameVariant& each, Random& random) {
    for (;;) {
        Rules rules{.variant = each.rules.variant, .players = each.rules.players, .teams = each.rules.teams};
        for (const SettingType& setting : each.type->declaration.settings) {
            if (random.below(2) == 0) {
                const auto above_least = random.below(std::min(setting.most - setting.least, 30) + 1);
                rules.settings[std::string(setting.key)] = setting.values.empty()
                                                               ? std::to_string(setting.least + above_least)
                                                               : std::string(random.pick(setting.values));
            }
        }
        // With resets a game's length grows exponentially with its target.
        if (rules.settings.contains("reset") && rules.settings["reset"] == "yes") {
            rules.settings["target"] = "5";
        }
        if (const auto set = RuleSet::of(*each.type, rules)) {
            return {each.type, set->rules()};
        }
    }
}

/// Every seating under its own rules, and under random settings.
std::vector<GameVariant> every_variant() {
    std::vector<GameVariant> all = every_seating();
    Random random(1);
    for (const GameVariant& each : every_seating()) {
        all.push_back(with_random_settings(each, random));
        if (each.type->declaration.most_seats == 2) {
            all.push_back(with_random_settings(each, random));
        }
    }
    return all;
}

/// A player whose options ask for these rules, at the view of the seat to move.
std::unique_ptr<players::Player> seated_in(const GameVariant& each, const Referee& game) {
    const auto position = protocol::SetPosition::from(game.view(game.turn()));
    // A view with hidden tiles names its own rules.
    const Rules options = each.type->has_deals ? Rules() : each.rules;
    return test::must(
        test::must(players::find_player(each.type->name))->seat(options, position.setup, position.moves));
}

/// Shows `look` each position of some seeded random games, the last included.
template <typename Look>
void play_at_random(const GameVariant& each, int games, Look look) {
    for (int number = 0; number < games; ++number) {
        Random random(number);
        const auto game = test::must(each.type->start({.rules = each.rules, .seed = std::to_string(number)}));
        for (look(*game); !game->outcome(); look(*game)) {
            test::must(game->play(random.pick(game->legal_moves())));
        }
    }
}

/// The men, seeds or tiles that cannot be accounted for. A new game must add its own sum.
int pieces_missing(const Referee& game) {
    if (const auto* const merrills = dynamic_cast<const merrills::Game*>(&game)) {
        const auto start = test::must(merrills::Game::start(game.setup()));
        const auto taken = static_cast<int>(std::ranges::count(join(game.moves()), 'x'));
        return 2 * start.now().mover().count() - merrills->now().mover().count() -
               merrills->now().opponent().count() - taken;
    }
    if (const auto* const oware = dynamic_cast<const oware::Game*>(&game)) {
        const auto seeds = [](const oware::Row& row) {
            return std::accumulate(row.houses.begin(), row.houses.end(), row.store);
        };
        return 48 - seeds(oware->now().row(Seat::p1)) - seeds(oware->now().row(Seat::p2));
    }
    const auto& dominoes = dynamic_cast<const dominoes::Game&>(game);
    const dominoes::View view = dominoes.seat_view(Seat::p1);
    const auto played =
        std::ranges::count(view.events(), dominoes::Event::Kind::play, &dominoes::Event::kind);
    int missing = 28 - view.boneyard_size() - static_cast<int>(played);
    for (const Seat seat : view.settings().each_seat()) {
        missing -= view.hand_size(seat);
    }
    return missing;
}

/// Whether a line is legal as far as the mover can know: to its end, or only its first move with hidden
/// tiles.
bool is_legal(const Referee& game, const std::vector<std::string>& pv) {
    return !pv.empty() && game.clone()->play_all(std::span(pv).first(game.position() ? pv.size() : 1));
}

std::string digest(const test::Thinking& thinking) {
    return fmt::format("{} {} {}", thinking.nodes, thinking.score(), join(thinking.best.front().pv));
}

std::vector<test::VectorRow> perft_vectors() {
    auto rows = test::read_vectors("perft.tsv");
    std::erase_if(rows, [](const test::VectorRow& row) {
        return test::is_sanitized && std::stoull(row["nodes"]) > 2'000'000;
    });
    return rows;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(conformance)

BOOST_AUTO_TEST_CASE(every_variant_has_ratings_that_rise_from_random_play_to_the_top_level) {
    for (const GameType& type : game_types()) {
        for (const std::string_view variant : type.variants) {
            const auto skills = protocol::skill_ratings(type.name, variant);
            const auto rungs = protocol::rung_ratings(type.name, variant);
            BOOST_TEST((skills.front().elo == 0 && skills.back().step == players::top_skill), variant);
            BOOST_TEST((rungs.front().elo == 0 && rungs.back().elo > skills.back().elo), variant);
            BOOST_TEST(rungs.size() == test::must(players::find_player(type.name))->rungs);
            for (const auto& ratings : {skills, rungs}) {
                for (const auto [step, elo] : ratings) {
                    BOOST_TEST(protocol::step_rated(ratings, elo) == step, variant);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_seating_is_played) {
    // Six mill games, two of Oware, four of Dominoes with four seatings each, and two that are always in
    // teams.
    BOOST_TEST(every_seating().size() == 6U + 2U + 4U * 4U + 2U);
}

BOOST_DATA_TEST_CASE(pieces_are_conserved_and_text_round_trips, every_variant(), each) {
    play_at_random(each, test::sample_size(8), [&](const Referee& game) {
        BOOST_REQUIRE_EQUAL(pieces_missing(game), 0);
        const std::vector<std::string> moves = game.legal_moves();
        BOOST_REQUIRE_EQUAL(moves.empty(), game.outcome().has_value());
        BOOST_REQUIRE_EQUAL(std::set(moves.begin(), moves.end()).size(), moves.size());
        BOOST_REQUIRE(each.type->split_moves(join(moves)) == moves);

        const auto player = seated_in(each, game);
        BOOST_REQUIRE(player->rules() == each.rules);
        BOOST_REQUIRE(player->facts().legal_moves == moves);
        BOOST_REQUIRE(player->view(game.turn()) == game.view(game.turn()));
        if (game.position() && !moves.empty()) {
            const auto again =
                test::must(each.type->start({.rules = game.setup().rules, .position = game.position()}));
            BOOST_REQUIRE(again->position() == game.position());
            // A position's text has no last move, so a move that `mill_again` barred comes back.
            const std::vector<std::string> afresh = again->legal_moves();
            BOOST_REQUIRE(std::ranges::includes(std::set(afresh.begin(), afresh.end()),
                                                std::set(moves.begin(), moves.end())));
            BOOST_REQUIRE(afresh == moves || each.rules.variant == "morabaraba");
        }
        if (game.outcome()) {
            const auto replay = test::must(each.type->start(game.setup()));
            test::must(replay->play_all(game.moves()));
            BOOST_REQUIRE(replay->outcome() == game.outcome());
            BOOST_REQUIRE_EQUAL(test::code_of(replay->play(game.moves().back())), "game_over");
        }
    });
}

BOOST_DATA_TEST_CASE(every_pv_is_legal_and_both_paths_agree, every_variant(), each) {
    int turn = 0;
    play_at_random(each, test::sample_size(1), [&](const Referee& game) {
        if (game.outcome() || (++turn > 100 && test::is_sanitized)) {
            return;
        }
        const auto player = seated_in(each, game);
        players::SearchOptions options{.level = turn % 2 == 0 ? players::full_strength : 1 + turn % 5,
                                       .multi_pv = 1 + turn % 3};
        const search::Limits limits{.nodes = 5'000};
        const test::Thinking fast = test::think(*player, options, limits);
        for (const players::ScoredLine& scored : fast.all) {
            BOOST_REQUIRE_MESSAGE(is_legal(game, scored.pv), game.view(game.turn())
                                                                 << ": " << join(scored.pv));
        }
        // The slower paths take turns.
        const std::vector<InstructionSet> sets = instruction_sets();
        options.instruction_set = sets[turn / 3 % std::max<std::size_t>(sets.size() - 1, 1)];
        BOOST_REQUIRE_EQUAL(digest(test::think(*player, options, limits)), digest(fast));
    });
}

BOOST_DATA_TEST_CASE(more_lines_never_change_a_levels_move, every_variant(), each) {
    int turn = 0;
    play_at_random(each, 1, [&](const Referee& game) {
        if (game.outcome() || ++turn > test::sample_size(40)) {
            return;
        }
        const auto player = seated_in(each, game);
        players::SearchOptions options{.skill = turn % 5 * 200, .variety = turn % 2 * 100};
        const test::Thinking alone = test::think(*player, options);
        options.multi_pv = 4;
        const test::Thinking with_others = test::think(*player, options);
        BOOST_REQUIRE(with_others.best.front().pv == alone.best.front().pv);
        std::set<std::string> moves;
        for (const players::ScoredLine& scored : with_others.best) {
            moves.insert(scored.pv.front());
        }
        BOOST_REQUIRE_EQUAL(moves.size(), std::min<std::size_t>(game.legal_moves().size(), 4));
    });
}

BOOST_DATA_TEST_CASE(perft_counts_hold, perft_vectors(), row) {
    const auto player = test::seated(row["game"], "fen " + row["position"], row["variant"]);
    const std::uint64_t expected = std::stoull(row["nodes"]);
    std::set sets{best_instruction_set()};
    if (expected < 100'000'000) {
        sets.insert(InstructionSet::portable);
    }
    for (const InstructionSet set : sets) {
        search::Control control({});
        std::uint64_t nodes = 0;
        for (const players::PerftCount& count :
             test::must(player->perft(std::stoi(row["depth"]), control, set))) {
            nodes += count.nodes;
        }
        BOOST_TEST(nodes == expected);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
