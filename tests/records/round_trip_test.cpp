#include <array>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "games/merrills/game.hpp"
#include "games/rule_set.hpp"
#include "records/writer.hpp"
#include "tests/records/summary.hpp"
#include "tests/support/sanitizers.hpp"

namespace parlour::records {
namespace {

using test::must;

/// Any variant at any table, with a quarter of its settings changed.
Rules random_rules(const GameType& type, Random& random) {
    for (;;) {
        Rules rules{.variant = std::string(random.pick(type.variants)),
                    .players = 2 + static_cast<int>(random.below(type.declaration.most_seats - 1))};
        rules.teams = rules.players == 4 && random.below(2) == 0;
        for (const SettingType& setting : type.declaration.settings) {
            if (random.below(4) == 0) {
                const auto number =
                    setting.least + random.below(std::min(setting.most - setting.least, 120) + 1);
                rules.settings[std::string(setting.key)] = setting.values.empty()
                                                               ? std::to_string(number)
                                                               : std::string(random.pick(setting.values));
            }
        }
        if (RuleSet::of(type, rules)) {
            return rules;
        }
    }
}

Setup random_setup(const GameType& type, Random& random) {
    const std::array<std::string, 6> seeds{"", "7", R"(a "b" \)", " x\n", "é–\xff", "?"};
    Setup setup{.rules = random_rules(type, random), .seed = random.pick(seeds)};
    if (!type.has_deals && random.below(3) == 0) {
        auto game = must(type.start(setup));
        for (int ply = 0; ply < 7 && !game->outcome(); ++ply) {
            must(game->play(random.pick(game->legal_moves())));
        }
        setup.position = game->outcome() ? std::nullopt : game->position();
    }
    return setup;
}

/// Leaves a game unfinished, or ends it in one of the ways that the rules do not.
void break_off(Record& record, Random& random) {
    Referee& game = *record.game;
    const Seat seat = seat_at(random.below(game.seats()));
    const std::uint64_t way = random.below(4);
    auto* const board = dynamic_cast<merrills::Game*>(&game);
    if (way == 0) {
        must(game.resign(seat));
    } else if (way == 1) {
        const auto forfeited = game.clone();
        must(forfeited->resign(seat));
        record.details.stated = forfeited->outcome();
        record.details.stated->reason = "illegal_move";
    } else if (way == 2 && board != nullptr) {
        must(board->offer_draw(seat));
        must(random.below(2) == 0 ? board->accept_draw(opponent_of(seat)) : Result<void>());
    } else if (way == 2) {
        record.details.stated = Outcome{.places = std::vector(game.seats(), 1), .reason = "adjudication"};
    }
}

/// For the moves of `game` from ply `start` on.
Annotations random_annotations(const GameType& type, const Referee& game, std::size_t start, Random& random,
                               int depth) {
    const std::array<std::string, 8> comments{"",
                                              "a bad face",
                                              "1) (x",
                                              "é – ½ （五） ｝",
                                              "[%clk 0:04:58] <b> \\5D",
                                              "; 1-0 # *",
                                              "[Event \"x\"]",
                                              join(std::vector<std::string>(40, "> [a \"b\"] %c"))};
    Annotations annotations;
    const std::size_t plies = game.moves().size() - start;
    for (std::uint64_t left = random.below(4); left > 0; --left) {
        const std::size_t ply = random.below(plies + 1);
        Annotation annotation{.nags = {static_cast<std::uint8_t>(random.below(20))},
                              .comment = random.pick(comments)};
        const bool may_vary = depth < 3 && (ply > 0 || game.moves().empty());
        for (std::uint64_t lines = may_vary ? random.below(3) : 0; lines > 0; --lines) {
            const std::size_t fork = start + std::max<std::size_t>(ply, 1) - 1;
            const auto other = must(type.start(game.setup()));
            must(other->play_all(std::span(game.moves()).first(fork)));
            for (std::uint64_t moves = 1 + random.below(5); moves > 0 && !other->outcome(); --moves) {
                must(other->play(random.pick(other->legal_moves())));
            }
            const auto moves = std::span(other->moves()).subspan(fork);
            annotation.variations.push_back(
                {{moves.begin(), moves.end()}, random_annotations(type, *other, fork, random, depth + 1)});
        }
        annotations[ply] = std::move(annotation);
    }
    return annotations;
}

Record random_record(Random& random) {
    const std::array<std::string, 7> texts{"Ann", "a \"b\"]", "\\", "=1+1", "{(;#", "Zoë–五", "“x”]"};
    const GameType& type = random.pick(game_types());
    Record record{&type, must(type.start(random_setup(type, random)))};
    Referee& game = *record.game;
    for (std::uint64_t left = random.below(random.below(4) == 0 ? 4 : 300); left > 0 && !game.outcome();
         --left) {
        must(game.play(random.pick(game.legal_moves())));
    }
    for (int seat = 0; seat < game.seats(); ++seat) {
        record.details.players.push_back(random.pick(texts));
    }
    record.details.tags = {{"Event", random.pick(texts)}, {"Level", random.pick(texts)}};
    if (random.below(2) == 0) {
        record.details.annotations = random_annotations(type, game, 0, random, 0);
    }
    if (!game.outcome()) {
        break_off(record, random);
    }
    return record;
}

std::string text_of(const Record& record, RecordLayout layout = RecordLayout::native) {
    return write_record(*record.type, *record.game, record.details, layout);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(round_trip)

BOOST_AUTO_TEST_CASE(every_game_comes_back_as_it_was_written) {
    Random random(1);
    std::vector<Record> originals;
    std::string file;
    for (int game = 0; game < test::sample_size(600); ++game) {
        originals.push_back(random_record(random));
        file += text_of(originals.back(), game % 2 == 0 ? RecordLayout::native : RecordLayout::pgn);
    }
    const std::vector<Record> copies = must(read_records(file, "f"));
    BOOST_REQUIRE_EQUAL(copies.size(), originals.size());
    for (std::size_t game = 0; game < copies.size(); ++game) {
        const Record& original = originals[game];
        const Record& copy = copies[game];
        BOOST_TEST(text_of(copy) == text_of(original));
        BOOST_CHECK(copy.game->setup() == original.game->setup());
        BOOST_CHECK(copy.game->moves() == original.game->moves());
        BOOST_CHECK(copy.game->outcome() == original.game->outcome());
        BOOST_CHECK(copy.details == original.details);
        BOOST_TEST(join(copy.warnings) == "");
    }
}

BOOST_AUTO_TEST_CASE(damaged_text_gives_a_game_or_a_printable_error) {
    const auto damage =
        split("{|}|(|)|[|]|\"|\\|-|\n|\n\n|\x1b|\xff|1.|*|;|x|9|{[%more|{[%ply 1 (<|\nfirst p2\n", '|');
    Random random(2);
    for (int trial = 0; trial < test::sample_size(1500); ++trial) {
        std::string text = text_of(random_record(random));
        for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
            text.replace(random.below(text.size()), random.below(20), random.pick(damage));
        }
        const std::string said = summary(text);
        BOOST_TEST((!said.empty() && said == printable(said)), said);
        for_each_record(text, "f", [](const Result<Record>& record) {
            if (record) {
                const Record copy = read_one(text_of(*record));
                BOOST_CHECK(copy.game->moves() == record->game->moves());
                BOOST_CHECK(copy.outcome() == record->outcome());
            }
        });
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
