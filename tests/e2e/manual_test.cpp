#include <boost/test/unit_test.hpp>

#include "tests/e2e/conversation.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::test {

BOOST_AUTO_TEST_SUITE(new_users)

BOOST_AUTO_TEST_CASE(the_script_on_the_protocol_page_plays_a_game) {
    constexpr std::string_view fence = "```python\n";
    const std::string page = must(read_file(data_path("../../docs/protocol.md")));
    const std::size_t start = page.find(fence) + fence.size();
    const Scratch folder;
    folder.write("play.py", page.substr(start, page.find("```", start) - start));
    const Daemon daemon;
    const std::string said = shell(fmt::format("python3 play.py {}", daemon.address.port), folder.path());
    BOOST_TEST((said.ends_with(";p2win few;0") || said.ends_with(";p2win blocked;0")), said);
}

BOOST_AUTO_TEST_CASE(a_mistyped_name_gets_a_suggestion) {
    for (const auto& [command, meant] : std::initializer_list<std::pair<std::string, std::string>>{
             {"parlour merills", "merrills"},
             {"parlour reveiw", "review"},
             {"parlour oware --variant awary", "awari"},
             {"parlour oware --levle=2", "--level"},
             {"echo histroy | XDG_STATE_HOME=/dev/null parlour oware --hotseat | paste -s -d' '", "history"},
             {"parlour-engine --lisen 0", "--listen"},
             {"parlour-engine --option Thread=2", "Threads"},
             {"echo postion startpos | parlour-engine", "position"},
             {"echo go dpeth 3 | parlour-engine | head -1", "depth"},
             {"parlour-match calibarte", "calibrate"},
             {"parlour-match -round 3", "-rounds"},
             {"parlour-match -engine nmae=A -engine name=B", "name"},
             {"parlour-solve verfy", "verify"},
             {"parlour-solve merrills --man 8", "--men"}}) {
        const std::string said = shell(command);
        BOOST_TEST(said.find("did you mean " + meant + "?") != std::string::npos, command << ": " << said);
    }
    BOOST_TEST(shell("parlour-match -report").find("as in `parlour-match report`") != std::string::npos);
    BOOST_TEST(shell("parlour chess").find("did you mean") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_option_that_would_do_nothing_is_refused) {
    const Daemon daemon;
    for (const std::string& command : std::initializer_list<std::string>{
             "parlour-engine bench --max-movetime 5", "parlour-engine bench --workers 1",
             "parlour --replay /dev/null --pace 5",
             "parlour-engine --workers 2 --connect " + daemon.address.text(),
             "parlour-match -engine option.Level=1 timemargin=5 -engine option.Level=2",
             "echo secret | parlour-match -engine option.Level=1 tokenfile=/dev/stdin -engine option.Level=2",
             "parlour-match calibrate -each option.UCI_Elo=900", "parlour --replay /dev/null --movetime 5",
             "parlour review /dev/null --level 2 --movetime 5"}) {
        const std::string said = shell(command);
        BOOST_TEST((said.ends_with(";2") && said.find("/dev/null") == std::string::npos),
                   command << ": " << said);
    }
}

BOOST_AUTO_TEST_CASE(a_key_for_each_engine_that_concerns_none_gets_a_warning) {
    const std::string match =
        "echo secret | parlour-match -rounds 1 -engine option.Level=1 -engine option.Level=2 ";
    const std::string warnings = " 2>&1 | grep -c 'does nothing'";
    BOOST_TEST(shell(match + "-each timemargin=5 tokenfile=/dev/stdin" + warnings) == "2;0");
    BOOST_TEST(shell(match + "st=9 -each timemargin=5" + warnings) == "0;1");
}

BOOST_AUTO_TEST_CASE(a_match_runs_with_its_standard_streams_closed) {
    const Scratch folder;
    BOOST_TEST(
        shell("parlour-match -engine option.Level=1 -engine option.Level=2 -rounds 2 -ratinginterval 1 "
              "-journal run -log file=log <&- >&- 2>&- && grep -c places run && cat log",
              folder.path()) == "4;0");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::test
