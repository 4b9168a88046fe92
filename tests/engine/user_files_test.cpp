#include <boost/test/unit_test.hpp>

#include "players/oware/full_strength.hpp"
#include "tests/engine/replies.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::engine {
namespace {

std::string built_in(std::string_view name) {
    return test::data_path(fmt::format("../../src/players/{}.bin", name));
}

std::string set_to(std::string_view option, std::string_view value) {
    return fmt::format("setoption name {} value {};", option, value);
}

struct UserFiles : test::Scratch {
    const std::string oware = set_to("Game", "oware");

    std::string option_for(std::string_view option, std::string_view bytes) const {
        return set_to(option, write("file", bytes).string());
    }

    /// With no weights, its score is the count of material.
    static std::string blank_network() {
        const std::string body(sizeof(oware::FullStrength::Network), '\0');
        return players::LearntFile{{"abapa"}, body}.bytes(
            players::LearntKind::network<oware::Encoder::shape>("oware"));
    }

    static std::string ratings(std::string_view skills, std::string_view variant = "abapa") {
        return fmt::format(R"({{"version":1,"game":"oware","rules":{{"variant":"{}"}},"skills":[{}]}})",
                           variant, skills);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(user_files, UserFiles)

BOOST_AUTO_TEST_CASE(every_built_in_file_is_sound) {
    for (const std::string variant : {"standard", "no_flying", "lasker", "twelve", "morabaraba", "six"}) {
        BOOST_TEST(replies_to(set_to("Variant", variant) +
                              set_to("EvalFile", built_in("merrills/networks/" + variant)))
                       .empty());
    }
    BOOST_TEST(replies_to(set_to("Rules", "from_mills=always") +
                          set_to("EvalFile", built_in("merrills/networks/house_rules")))
                   .empty());
    for (const std::string game : {"oware", "dominoes"}) {
        BOOST_TEST(
            replies_to(set_to("Game", game) + set_to("EvalFile", built_in(game + "/network"))).empty());
    }
    for (const std::string game : {"merrills", "oware"}) {
        BOOST_TEST(replies_to(set_to("Game", game) + set_to("BookFile", built_in(game + "/book"))).empty());
    }
}

BOOST_AUTO_TEST_CASE(a_network_is_used_until_the_option_is_emptied) {
    const std::string blank = oware + option_for("EvalFile", blank_network());
    BOOST_TEST(says(blank + "go depth 1", "score cp 0 "));
    BOOST_TEST(!says(blank + set_to("EvalFile", "<empty>") + "go depth 1", "score cp 0 "));
}

BOOST_AUTO_TEST_CASE(a_book_replaces_the_built_in_one) {
    for (const int house : {0, 3}) {
        const std::array entries{
            players::book_entry<oware::FullStrength>(oware::Position(), oware::Move::from_house(house))};
        const std::string book = players::LearntFile{{"abapa"}, bytes_of<std::uint64_t>(entries)}.bytes(
            players::LearntKind::book("oware"));
        const std::string replies =
            replies_to(oware + set_to("OwnBook", "true") + option_for("BookFile", book) + "go depth 1");
        BOOST_TEST((replies.starts_with("info string book") &&
                    replies.ends_with(house == 0 ? "bestmove A" : "bestmove D")),
                   replies);
    }
}

BOOST_AUTO_TEST_CASE(ratings_decide_the_strength_for_an_elo) {
    const std::string script =
        oware + option_for("RatingsFile", ratings(R"({"skill":0,"elo":0},{"skill":1000,"elo":5000})")) +
        set_to("UCI_LimitStrength", "true");
    BOOST_TEST(says(script + set_to("UCI_Elo", "5000") + "go", "info depth 2 "));
    BOOST_TEST(says(script + set_to("UCI_Elo", "9999") + "go", "error bad_value"));
    const auto looks_far = [this](const std::string& file) {
        return says(oware + file + set_to("UCI_LimitStrength", "true") + set_to("UCI_Elo", "3500") + "go",
                    "info depth 8 ");
    };
    BOOST_TEST((looks_far("") && !looks_far(script.substr(oware.size()))));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_damaged_or_for_other_rules_is_refused) {
    const auto refuses = [](const std::string& script, std::string_view cause) {
        BOOST_TEST((says(script, "error bad_value") && says(script, cause)), cause);
    };
    std::string damaged = blank_network();
    damaged[damaged.size() / 2] = 1;
    refuses(oware + option_for("EvalFile", damaged), "its checksum is wrong");
    refuses(oware + option_for("EvalFile", damaged.substr(0, 5000)), "cut short");
    refuses(oware + set_to("EvalFile", (path() / "absent").string()), "No such file");
    refuses(oware + option_for("BookFile", blank_network()), "is not a book for oware");
    refuses(option_for("EvalFile", blank_network()), "is not a network for merrills");
    refuses(set_to("Game", "dominoes") + option_for("EvalFile", blank_network()),
            "is not a network for dominoes");
    refuses(set_to("Game", "dominoes") + set_to("BookFile", built_in("oware/book")), "dominoes has no book");
    refuses(oware + set_to("Variant", "awari") + option_for("EvalFile", blank_network()),
            "it is for 'abapa'");
    refuses(set_to("EvalFile", built_in("merrills/networks/six")), "made for 'six and");
    refuses(oware + option_for("RatingsFile", "[1, 2"), "calibrate -json");
    refuses(oware + option_for("RatingsFile", ratings(R"({"skill":0,"elo":9},{"skill":50,"elo":9})")),
            "that rise");
    refuses(
        oware + option_for("RatingsFile", ratings(R"({"skill":0,"elo":0},{"skill":50,"elo":9})", "awari")),
        "it is for 'oware awari'");
}

BOOST_AUTO_TEST_CASE(a_file_is_never_used_once_the_rules_have_changed) {
    const std::string script =
        oware + option_for("EvalFile", blank_network()) + set_to("Variant", "awari") + "go depth 1";
    BOOST_TEST(
        (says(script, "error bad_value: EvalFile: it is for 'abapa'") && says(script, "bestmove 0000")));
}

BOOST_AUTO_TEST_CASE(a_remote_client_names_no_file_and_gets_the_operators_where_it_fits) {
    const Allowance remote{.is_remote = true};
    for (const std::string_view option : {"EvalFile", "BookFile", "RatingsFile"}) {
        BOOST_TEST(says(set_to(option, built_in("merrills/network")), "cannot be set over TCP", remote));
        BOOST_TEST(!says("uci", option, remote));
    }
    SessionOptions options({});
    test::must(options.set("Game", "oware", {}));
    test::must(options.set("EvalFile", write("blank", blank_network()).string(), {}));
    BOOST_TEST(replies_to("go depth 1", remote, options).find("score cp 0 ") != std::string::npos);
    BOOST_TEST(
        replies_to(set_to("Game", "merrills") + "go depth 1", remote, options).starts_with("info depth 1 "));
}

BOOST_AUTO_TEST_CASE(each_margin_of_the_search_can_be_set) {
    const auto nodes_with = [](std::string_view weights) {
        // White is ahead, so that the share of a lead counts.
        const std::string replies =
            replies_to(set_to("Weights", weights) + "position startpos moves d6 a7 f4 g1;go depth 8");
        return std::string(first_word(replies.substr(replies.rfind(" nodes ") + 7)));
    };
    const std::string usual = nodes_with("<empty>");
    search::Pruning pruning;
    for (const players::Term& term : players::terms_of(pruning)) {
        BOOST_TEST(nodes_with(fmt::format("{}={}", term.name, term.least)) != usual, term.name);
    }
    BOOST_TEST(says(set_to("Weights", "search.probcut_depth=1"), "with N from 2 to"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::engine
