#include <boost/test/unit_test.hpp>

#include "players/oware/full_strength.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::train {
namespace {

const std::string small_network = "network oware --rounds 2 --games 2 --nodes 5";
const std::string small_book = "book oware --positions 1 --nodes 100";
const std::string small_policy = "policy dominoes --hands 10";

struct TrainersFolder : test::Scratch {
    std::string train(const std::string& words, std::string_view output) const {
        return test::shell(fmt::format("parlour-train {} --output {}", words, output), path());
    }
    std::string read(std::string_view name) const { return test::must(read_file(path() / name)); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(trainers_outputs, TrainersFolder)

BOOST_AUTO_TEST_CASE(each_product_replaces_only_its_own_kind) {
    const std::string notes(sizeof(oware::FullStrength::Network), 'x');
    write("notes", notes);
    const std::array products{std::pair{small_network, "network"}, std::pair{small_book, "book"},
                              std::pair{small_policy, "policy"}};
    for (const auto& [words, file] : products) {
        BOOST_TEST(train(words, file).ends_with(";0"));
        BOOST_TEST(train(words, file).ends_with(";0"));
    }
    for (const auto& [words, own] : products) {
        for (const std::string_view other : {"notes", "network", "book", "policy"}) {
            // Nothing comes before the refusal, so no work was done.
            const std::string refusal =
                fmt::format("parlour-train: '{}' exists and is not a {} for ", other, own);
            BOOST_TEST((other == own || train(words, other).starts_with(refusal)), refusal);
        }
    }
    BOOST_TEST(train("book merrills", "book").ends_with(";2"));
    BOOST_TEST(train("network merrills", "network").ends_with(";2"));
    BOOST_TEST((read("notes") == notes));
}

BOOST_AUTO_TEST_CASE(a_dash_is_standard_output) {
    train(small_book, "book");
    BOOST_TEST(train(small_book, "- >printed").starts_with("Position 1 of 1"));
    BOOST_TEST((read("printed") == read("book")));
    BOOST_TEST(!exists(path() / "-"));
}

BOOST_AUTO_TEST_CASE(a_users_file_with_a_checkpoints_name_is_kept) {
    write("round-1", "my notes");
    BOOST_TEST(train(small_network + " --dir .", "network").ends_with("choose another --dir;1"));
    BOOST_TEST(read("round-1") == "my notes");
}

BOOST_AUTO_TEST_CASE(a_file_size_limit_is_a_failed_write) {
    const std::string said =
        test::shell("ulimit -f 50; parlour-train " + small_network + " --output n", path());
    BOOST_TEST(said.ends_with("parlour-train: cannot write 'training-oware/state': File too large;1"), said);
}

// A sanitizer cannot run under a limit on memory.
BOOST_AUTO_TEST_CASE(a_lack_of_memory_is_named, *test::Lengthy()) {
    BOOST_TEST(test::shell("ulimit -v 26000; parlour-train book oware --threads 4 --output b", path()) ==
               "parlour-train: there is not enough memory;1");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::train
