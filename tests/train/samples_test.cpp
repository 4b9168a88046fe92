#include <set>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/oware/notation.hpp"
#include "players/merrills/encoder.hpp"
#include "players/oware/full_strength.hpp"
#include "tables/oware/layer.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/vectors.hpp"
#include "tools/train/command_line.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/shared/table_teacher.hpp"

namespace parlour::train {
namespace {

struct SampleFolder : test::Scratch {
    /// The file that a command writes, or its error. `@` stands for this folder.
    std::string made_by(std::string_view line) const {
        std::vector<std::string> words{"--output", path() / "made"};
        for (const std::string_view word : split_words(line)) {
            words.emplace_back(word.starts_with('@') ? (path() / word.substr(1)).string() : word);
        }
        std::filesystem::remove(path() / "made");
        const Result<Request> request = read_command_line(words);
        const Workers workers{request ? request->threads : 1, [](std::string_view /*line*/) {}};
        const Result<void> written =
            request ? request->recipe.write(request->product, request->output, workers) : request.error();
        return written ? test::must(read_file(path() / "made")) : written.error().message;
    }

    static int score_by(std::string_view file_bytes, std::string_view position) {
        using Oware = oware::FullStrength;
        const auto file = test::must(players::LearntFile::read(
            file_bytes, players::LearntKind::network<Oware::Encoder::shape>("oware")));
        const auto network = std::make_unique<Oware::Network>();
        std::memcpy(network.get(), file.body.data(), sizeof *network);
        return Oware::NetworkEvaluator<portable::Cpu>(*network, InstructionSet::portable)
            .evaluate(test::must(oware::parse_position(position, {})))
            .score;
    }
};

std::multiset<std::string> samples_in(std::string_view text) {
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    return {lines.begin() + 1, lines.end()};
}

/// Has a teacher give the mover's final margin of seeds.
struct TableGain {
    using Position = oware::Position;

    static std::optional<float> chance_in(const tables::Tablebase& tablebase, const Position& position) {
        const auto gain = oware::probe(tablebase, position.houses(), position.seeds_in_play());
        return gain ? std::optional(
                          static_cast<float>(*gain + position.mover_store() - position.opponent_store()))
                    : std::nullopt;
    }
};

constexpr std::string_view level_board = "3-2-1-3-1-2-1-2-3-1-2-3-12-12-S";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(samples, SampleFolder)

BOOST_AUTO_TEST_CASE(shards_make_the_samples_of_one_run_and_a_network_is_trained_on_them) {
    for (const std::string rules : {"oware", "merrills", "merrills --variant six"}) {
        const std::string command = fmt::format("samples {} --games 5 --nodes 10 ", rules);
        const std::string first = made_by(command + "--shard 1/2 --threads 1");
        const std::string second = made_by(command + "--shard 2/2");
        std::multiset<std::string> both = samples_in(first);
        both.merge(samples_in(second));
        BOOST_TEST((both.size() > 50 && both == samples_in(made_by(command))), first);
        write("first", first);
        write("second", second);
        std::filesystem::remove_all(path() / "run");
        const std::string network =
            made_by(fmt::format("network {} --rounds 1 --dir @run @first @second", rules));
        BOOST_TEST(network.starts_with("parlour network 1"), network.substr(0, 200));
    }
}

BOOST_AUTO_TEST_CASE(games_seldom_share_a_position, *test::Lengthy()) {
    for (const std::string_view game : {"oware", "merrills"}) {
        const auto samples = samples_in(made_by(fmt::format("samples {} --games 1000 --nodes 10", game)));
        std::set<std::string_view> positions;
        for (const std::string& line : samples) {
            positions.insert(split(line, '\t').front());
        }
        BOOST_TEST(10 * positions.size() > 9 * samples.size(),
                   game << ": " << positions.size() << " of " << samples.size());
    }
}

BOOST_AUTO_TEST_CASE(a_network_learns_the_chances_that_it_is_given_however_the_file_was_saved) {
    write("good", fmt::format("parlour samples 1 oware abapa\n{}\t0.9\n", level_board));
    write("saved", fmt::format("\uFEFFparlour samples 1 oware abapa \r\n\r\n{}  0.90", level_board));
    write("bad", fmt::format("parlour samples 1 oware abapa\n{}\t0.1\n", level_board));
    const std::string hopeful = made_by("network oware --rounds 12 --dir @a @good");
    BOOST_TEST(score_by(hopeful, level_board) > 100);
    BOOST_TEST((made_by("network oware --rounds 12 --dir @b @saved") == hopeful));
    BOOST_TEST(made_by("network oware --rounds 12 --dir @a @bad").ends_with("choose another --dir"));
    BOOST_TEST(score_by(made_by("network oware --rounds 12 --dir @c @bad"), level_board) < -100);
}

BOOST_AUTO_TEST_CASE(a_network_keeps_a_share_of_the_one_that_it_began_as) {
    write("good", fmt::format("parlour samples 1 oware abapa\n{}\t0.9\n", level_board));
    write("bad", fmt::format("parlour samples 1 oware abapa\n{}\t0.1\n", level_board));
    const std::string hopeful = made_by("network oware --rounds 12 --dir @a @good");
    write("hopeful", hopeful);
    // One folder serves for all, since the share is no part of the run.
    const auto score_keeping = [&](int percent) {
        return score_by(made_by(fmt::format(
                            "network oware --rounds 20 --from @hopeful --keep {} --dir @b @bad", percent)),
                        level_board);
    };
    const int halfway = score_keeping(50);
    BOOST_TEST(score_keeping(0) + 50 < halfway);
    BOOST_TEST(halfway + 50 < score_by(hopeful, level_board));
    BOOST_TEST(std::abs(score_keeping(99) - score_by(hopeful, level_board)) < 10);
    BOOST_TEST(made_by("network oware --keep 50 --dir @c @bad").starts_with("--keep needs --from"));
}

BOOST_AUTO_TEST_CASE(the_tables_draw_each_target_towards_their_value) {
    const std::string tables = test::data_path("released/1/tables");
    const std::string command = "samples oware --games 40 --nodes 5";
    const auto teacher =
        test::must(TableTeacher::open(tables, test::must(RuleSet::of(*test::must(find_game("oware")), {}))));
    int held = 0;
    const std::string taught = made_by(command + " --tables " + tables);
    for (const std::string& line : samples_in(taught)) {
        const auto fields = split(line, '\t');
        if (const auto gain = teacher.chance<TableGain>(test::must(oware::parse_position(fields[0], {})))) {
            const double chance = std::stod(std::string(fields[1]));
            BOOST_TEST((*gain > 0 ? chance > 0.5 : *gain == 0 || chance < 0.5), line);
            ++held;
        }
    }
    BOOST_TEST(held > 10);

    // The tables know that South loses this, whatever its sample says.
    constexpr std::string_view lost = "0-0-0-0-1-0-0-0-1-2-0-1-21-22-S";
    write("hopeful", fmt::format("parlour samples 1 oware abapa\n{}\t0.9\n", lost));
    BOOST_TEST(score_by(made_by("network oware --rounds 60 --dir @a @hopeful --tables " + tables), lost) +
                   100 <
               score_by(made_by("network oware --rounds 60 --dir @b @hopeful"), lost));
    BOOST_TEST(made_by(command + " --variant awari --tables " + tables)
                   .ends_with("no tables for oware awari; parlour-solve makes them"));
}

BOOST_AUTO_TEST_CASE(prospects_are_fitted_only_for_the_standard_rules_and_with_the_whole_tables) {
    BOOST_TEST(made_by("prospects merrills") == "name the folder of the whole tables with --tables");
    BOOST_TEST(made_by("prospects merrills --tables " + test::data_path("released/1/tables"))
                   .ends_with("lacks the placing phase; `parlour-solve merrills --all` makes it"));
    constexpr nets::Shape mill = merrills::Encoder::shape;
    write("other", players::LearntFile{{"no_flying"}, std::string(sizeof(nets::Network<mill>), 0)}.bytes(
                       players::LearntKind::network<mill>("merrills")));
    BOOST_TEST(made_by("prospects merrills --tables @ --from @other")
                   .ends_with("made for 'no_flying', not for 'standard'"));
    BOOST_TEST(made_by("prospects oware") == "oware has no prospects");
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_refused_with_its_line) {
    const auto refusal_for = [this](const std::string& text) {
        write("file", text);
        return made_by("network oware --dir @run @file");
    };
    const std::string header = "parlour samples 1 oware abapa\n";
    BOOST_TEST(refusal_for("").ends_with("holds no sample"));
    BOOST_TEST(
        refusal_for("parlour samples 1 oware awari\n").ends_with("not 'parlour samples 1 oware awari'"));
    for (const std::string_view chance : {"1.5", "nan", "0,5", "-0.1"}) {
        BOOST_TEST(refusal_for(fmt::format("{}{}\t{}", header, level_board, chance))
                       .find("line 2: a line must end with a chance") != std::string::npos);
    }
    BOOST_TEST(refusal_for(header + "\n1-2-3\t0.5").find("line 3: ") != std::string::npos);
    BOOST_TEST(made_by("network oware --games 5 @file") ==
               "--games does not apply to a network from samples");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
