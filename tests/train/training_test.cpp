#include <cstring>
#include <memory>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "games/oware/notation.hpp"
#include "players/oware/full_strength.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"
#include "tools/train/command_line.hpp"
#include "tools/train/opening_queue.hpp"

namespace parlour::train {
namespace {

Workers quiet_workers(int threads) {
    return {threads, [](std::string_view /*line*/) {}};
}

TrainingOptions short_run(const test::Scratch& folder) {
    return {.rounds = 5, .games = 20, .nodes = 20, .folder = folder.path()};
}

std::string refusal_of(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    return read_command_line({words.begin(), words.end()}).error().message;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(training)

BOOST_AUTO_TEST_CASE(an_interrupted_run_ends_with_the_same_network_on_any_number_of_threads) {
    for (const TrainingRecipe& recipe : {merrills_recipe(), oware_recipe()}) {
        const test::Scratch whole;
        const test::Scratch broken;
        const Workers failing{2, [](std::string_view line) {
                                  if (line.starts_with("Round 4")) {
                                      throw std::runtime_error("interrupted");
                                  }
                              }};
        BOOST_CHECK_THROW(static_cast<void>(recipe.network.make(short_run(broken), failing)),
                          std::runtime_error);
        std::vector<std::string> lines;
        const Workers watched{3, [&lines](std::string_view line) { lines.emplace_back(line); }};
        const std::string resumed = test::must(recipe.network.make(short_run(broken), watched));
        BOOST_TEST(lines.front() == "Going on after round 3");
        BOOST_TEST((resumed == test::must(recipe.network.make(short_run(whole), quiet_workers(1)))));
    }
}

BOOST_AUTO_TEST_CASE(a_short_run_learns_that_seeds_at_home_are_worth_having, *test::Lengthy()) {
    const test::Scratch folder;
    const std::string bytes = test::must(oware_recipe().network.make(
        {.rounds = 8, .games = 200, .nodes = 10, .folder = folder.path()}, quiet_workers(2)));
    const auto network = std::make_unique<oware::FullStrength::Network>();
    const auto file = test::must(
        players::LearntFile::read(bytes, players::LearntKind::network<oware::Encoder::shape>("oware")));
    std::memcpy(network.get(), file.body.data(), sizeof *network);
    const auto score_of = [&](std::string_view text) {
        return oware::FullStrength::NetworkEvaluator<portable::Cpu>(*network, InstructionSet::portable)
            .evaluate(test::must(oware::parse_position(text, {})))
            .score;
    };
    BOOST_TEST(score_of("3-2-1-3-1-2-0-0-0-0-1-1-17-17-S") > 50);
    BOOST_TEST(score_of("3-2-1-3-1-2-0-0-0-0-1-1-17-17-N") < -50);
}

BOOST_AUTO_TEST_CASE(a_variant_s_network_names_its_rules_and_can_begin_another_run) {
    const test::Scratch folder;
    const auto train = [&](const std::string& variant, const std::string& first) {
        TrainingOptions options{.rounds = 1, .games = 2, .nodes = 10, .folder = folder.path() / variant};
        options.rules.variant = variant;
        options.first_network = first.empty() ? "" : folder.path() / first;
        return merrills_recipe().network.make(options, quiet_workers(1));
    };
    const std::string twelve = test::must(train("twelve", ""));
    BOOST_TEST(twelve.find("\nrules twelve\nrules twelve flying=no\n") < players::learnt_header_size);
    folder.write("twelve.bin", twelve);
    BOOST_TEST(test::must(train("morabaraba", "twelve.bin")).find("\nrules morabaraba\n") <
               players::learnt_header_size);
    BOOST_TEST(train("standard", "twelve.bin").error().message.find("it was made for 'twelve and") !=
               std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_files_of_another_run_and_damaged_ones_are_refused) {
    const test::Scratch folder;
    TrainingOptions options = short_run(folder);
    const auto train = [&] { return oware_recipe().network.make(options, quiet_workers(1)); };
    test::must(train());
    options.seed = 2;
    BOOST_TEST(train().error().message.ends_with("choose another --dir"));
    options.seed = 1;
    for (const std::string_view name : {"round-4", "state"}) {
        const std::string whole = test::must(read_file(folder.path() / name));
        std::string changed = whole;
        changed[changed.size() / 2] ^= 1;
        for (const std::string& damaged : {changed, whole.substr(0, whole.size() / 2)}) {
            folder.write(name, damaged);
            BOOST_TEST(train().error().message.find(fmt::format("{} is damaged", name)) != std::string::npos);
        }
        folder.write(name, whole);
    }
}

BOOST_AUTO_TEST_CASE(a_book_has_a_first_move_for_each_seat_and_is_the_same_on_any_number_of_threads) {
    const BookOptions options{.positions = 12, .nodes = 2000};
    const std::string bytes = test::must(oware_recipe().book.make(options, quiet_workers(1)));
    BOOST_TEST((bytes == test::must(oware_recipe().book.make(options, quiet_workers(3)))));
    const auto file = test::must(players::LearntFile::read(bytes, players::LearntKind::book("oware")));
    BOOST_TEST(join(file.rules) == "abapa");
    std::vector<std::uint64_t> book(file.body.size() / sizeof(std::uint64_t));
    std::memcpy(book.data(), file.body.data(), file.body.size());
    // About half of the positions are the book's to move. How many moves each has is up to the network.
    BOOST_TEST(book.size() >= 6U);
    const auto has_a_move = [&](const oware::Position& position) {
        return std::ranges::any_of(position.moves(), [&](oware::Move move) {
            return players::is_in_book<oware::FullStrength>(book, position, move);
        });
    };
    const oware::Position start;
    BOOST_TEST(has_a_move(start));
    BOOST_TEST(
        std::ranges::any_of(start.moves(), [&](oware::Move move) { return has_a_move(start.after(move)); }));
}

BOOST_AUTO_TEST_CASE(two_ways_to_an_opening_add_up_and_it_is_studied_once) {
    const oware::Position start;
    const oware::Position rival = start.after(start.moves()[0]);
    const oware::Position transposed = start.after(start.moves()[1]);
    OpeningQueue<oware::FullStrength> queue;
    queue.add({transposed, true, 0.25});
    queue.add({rival, true, 0.375});
    queue.add({transposed, true, 0.25});
    const auto first = queue.take_likeliest();
    BOOST_TEST(first.position.key() == transposed.key());
    BOOST_TEST(first.chance == 0.5);

    queue.add({transposed, true, 1});
    BOOST_TEST(queue.take_likeliest().position.key() == rival.key());
    BOOST_TEST(queue.is_empty());
    // The other seat's repertoire needs it too.
    queue.add({transposed, false, 0.25});
    BOOST_TEST(!queue.is_empty());
}

BOOST_AUTO_TEST_CASE(flags_reach_the_options_and_bad_ones_are_named) {
    const Request request =
        test::must(read_command_line({"network", "awale", "--output", "n", "--rounds", "3", "--games", "4",
                                      "--nodes", "5", "--seed", "6"}));
    const TrainingOptions& options = request.recipe.network.options;
    BOOST_TEST(fmt::format("{} {} {} {} {}", options.rounds, options.games, options.nodes, options.seed,
                           options.folder.string()) == "3 4 5 6 training-oware");
    const Request lasker = test::must(read_command_line(
        {"network", "merrills", "--output", "n", "--variant", "lasker", "--rule", "double_mill=2"}));
    BOOST_TEST(lasker.recipe.network.options.folder == "training-lasker");
    BOOST_TEST(lasker.recipe.network.options.rules.settings.at("double_mill") == "2");
    BOOST_TEST(refusal_of("book merrills --output b --variant six") == "--variant does not apply to a book");
    BOOST_TEST(
        refusal_of("oware") ==
        "say network, prospects, samples, book, policy, chances, ratings or puzzles, and then the game");
    BOOST_TEST(refusal_of("book dominoes") == "dominoes has no book");
    BOOST_TEST(refusal_of("policy oware") == "oware has no policy");
    BOOST_TEST(refusal_of("policy dominoes --threads 2") == "--threads does not apply to a policy");
    BOOST_TEST(refusal_of("book oware") == "name the file to write with --output");
    BOOST_TEST(refusal_of("book oware --rounds 3") == "--rounds does not apply to a book");
    BOOST_TEST(refusal_of("book oware --output b --threads 0") ==
               "--threads takes a whole number from 1 to 1024, not '0'");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
