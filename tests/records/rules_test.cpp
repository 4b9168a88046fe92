#include <boost/test/unit_test.hpp>

#include "games/rule_set.hpp"
#include "records/writer.hpp"
#include "tests/records/summary.hpp"

namespace parlour::records {
namespace {

std::string rules_of(const Record& record) {
    return test::must(RuleSet::of(*record.type, record.game->setup().rules)).name();
}

std::string written_again(const Record& record) {
    return write_record(*record.type, *record.game, record.details, RecordLayout::native);
}

bool has_text(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules_in_records)

BOOST_AUTO_TEST_CASE(a_variant_is_known_however_it_is_typed) {
    for (const auto& [tag, variant] :
         std::initializer_list<std::pair<std::string, std::string>>{{"Morabaraba", "morabaraba"},
                                                                    {"Lasker", "lasker"},
                                                                    {"lasker_morris", "lasker"},
                                                                    {"12 Men's Morris", "twelve"},
                                                                    {"Twelve Man Morris", "twelve"},
                                                                    {"twelve_mens_morris", "twelve"},
                                                                    {"SIX MEN’S MORRIS", "six"},
                                                                    {"9 Men's Morris", "standard"},
                                                                    {"standard_9mm", "standard"},
                                                                    {"Merrills, no flying", "no_flying"},
                                                                    {"Awalé", "abapa"},
                                                                    {"Partnership Dominoes", "partnership"},
                                                                    {"jamaican", "jamaican"},
                                                                    {"Dominoes 5s & 3s", "fives_and_threes"},
                                                                    {"Fives and Threes", "fives_and_threes"},
                                                                    {"Dominoes", "all_fives"}}) {
        BOOST_TEST(rules_of(read_one(fmt::format("[Variant \"{}\"]\n[Seed \"s\"]\n*", tag))) == variant, tag);
    }
}

BOOST_AUTO_TEST_CASE(only_new_rules_take_the_next_format) {
    const auto tags_for = [](std::string_view game, const char* variant, std::string_view settings) {
        const Rules rules = test::must(with_settings(game_called(game), {.variant = variant}, settings));
        const std::string text =
            write_record(game_called(game), *played(game, {.rules = rules}, ""), {}, RecordLayout::pgn);
        const std::size_t start = text.find("[Variant");
        return join(split(text.substr(start, text.find("\n\n") - start), '\n'), "");
    };
    BOOST_TEST(tags_for("merrills", "standard", "flying=no") ==
               R"([Variant "Nine Men's Morris No Flying"][ParlourFormat "1"])");
    BOOST_TEST(tags_for("merrills", "six", "") == R"([Variant "Six Men's Morris"][ParlourFormat "2"])");
    BOOST_TEST(tags_for("oware", "abapa", "repetitions=2,cycle=nobody") ==
               R"([Variant "Oware Abapa"][Rules "cycle=nobody"][Repetitions "2"][ParlourFormat "2"])");
    BOOST_TEST(tags_for("dominoes", "partnership", "target=200,award=all") ==
               R"([Variant "Dominoes Partnership"][Rules "award=all"][Players "4"][Teams "yes"])"
               R"([Target "200"][Reserve "0"][Seed ""][ParlourFormat "2"])");
}

BOOST_AUTO_TEST_CASE(house_rules_are_read_from_a_file_with_no_version) {
    const Record record = read_one("[Variant \"Custom\"]\n[Rules \"Flying = no, double_mill=2\"]\nd2");
    BOOST_TEST(rules_of(record) == "no_flying double_mill=2");
    BOOST_TEST(record.details.tags.empty());
    BOOST_TEST(record.warnings.empty());
}

BOOST_AUTO_TEST_CASE(a_rules_tag_that_is_only_text_is_kept) {
    for (const std::string text : {"Club rules, touch and move", "A win = 2 points"}) {
        const Record record = read_one(fmt::format("[Rules \"{}\"]\nd2", text));
        BOOST_TEST(rules_of(record) == "standard");
        BOOST_TEST(record.warnings.size() == (has_text(text, "=") ? 1U : 0U));
        BOOST_TEST((read_one(written_again(record)).details.tags.find("Rules") == text));
    }
    const Record later =
        read_one(written_again(read_one("[Variant \"Lasker\"]\n[Rules \"As in 1931\"]\nd2")));
    BOOST_TEST(rules_of(later) == "lasker");
    BOOST_TEST((later.details.tags.find("RulesNote") == "As in 1931"));
}

BOOST_AUTO_TEST_CASE(version_one_has_no_house_rules) {
    const Record record = read_one("[ParlourFormat \"1\"]\n[Rules \"flying=no\"]\nd2");
    BOOST_TEST(rules_of(record) == "standard");
    BOOST_TEST(has_text(record.warnings.at(0), "its Rules tag changes no rule"));
    BOOST_TEST(has_text(written_again(record), "[ParlourFormat \"1\"]\n[Rules \"flying=no\"]"));
}

BOOST_AUTO_TEST_CASE(bad_rules_are_refused_with_the_choices) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"[Rules \"from_mills=often\"]\nd2", "last, always or never"},
             {"[Rules \"flyng=no\"]\nd2", "did you mean flying?"},
             {"[ParlourFormat \"2\"]\n[Rules \"Club rules\"]\nd2", "is not a setting of merrills"},
             {"[Variant \"Jamaican\"]\n[Players \"2\"]\n[Seed \"s\"]\n*",
              "jamaican is for 4 players in teams"},
             {"[Variant \"Block\"]\n[Target \"9,tiles=1\"]\n[Seed \"s\"]\n*", "target must be from 1"}}) {
        BOOST_TEST(has_text(summary(text), cause), summary(text));
    }
}

BOOST_AUTO_TEST_CASE(two_captures_are_read_together_or_apart) {
    const std::string tags = "[Rules \"double_mill=2\"]\n[FEN \"BBB.............W.W.W.WB w 5 5 0 8\"]\n";
    for (const char* const move : {"d2xa7xg1", "1. d2xg1xa7", "D2 xG1 xA7", "20x24x1"}) {
        BOOST_TEST(summary(tags + move) == "merrills: d2xa7xg1");
    }
    BOOST_TEST(has_text(read_one(tags + "d2 xg1").warnings.at(0), "is unfinished"));
}

BOOST_AUTO_TEST_CASE(a_grand_slam_that_captures_is_hidden_from_an_abapa_program) {
    const Setup slam{.rules = {.settings = {{"grand_slam", "captures"}}},
                     .position = "0-0-0-0-0-1-1-0-0-0-0-1-22-23-N"};
    const auto taken = played("oware", slam, "f F");
    const std::string text = write_record(game_called("oware"), *taken, {}, RecordLayout::native);
    BOOST_TEST(has_text(text, "[%more"), text);
    BOOST_TEST(read_one(text).game->scores() == taken->scores());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::records
