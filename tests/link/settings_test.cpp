#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "protocol/link/address.hpp"
#include "protocol/link/command.hpp"
#include "protocol/link/token.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::protocol {
BOOST_AUTO_TEST_SUITE(settings)

using test::code_of;
using test::must;

BOOST_AUTO_TEST_CASE(an_address_is_a_port_with_an_optional_host) {
    BOOST_TEST(must(parse_address("7654")).text() == "127.0.0.1:7654");
    BOOST_TEST(must(parse_address("localhost:0")).text() == "localhost:0");
    BOOST_TEST(must(parse_address("[::1]:65535")).host == "::1");
    BOOST_TEST(must(parse_address("[::1]:80")).text() == "[::1]:80");
    for (const char* bad : {"", "host", "host:", ":1", "h:65536", "h:-1", "::1:80", "[::1]", "[::1:80",
                            "[]:1", "tcp://host:1"}) {
        BOOST_TEST(code_of(parse_address(bad)) == "bad_value", bad);
    }
}

BOOST_AUTO_TEST_CASE(a_command_line_is_split_as_a_shell_would) {
    const auto words = [](std::string_view line) { return join(must(split_command_line(line)), "|"); };
    BOOST_TEST(words(R"( a  "b c"d 'e "f' g\ h "" $x *)") == R"(a|b cd|e "f|g h||$x|*)");
    BOOST_TEST(words(R"("\"\\\n" '\' \')") == R"("\\n|\|')");
    BOOST_TEST(code_of(split_command_line("it's")) == "bad_value");
    BOOST_TEST(code_of(parse_program(" ")) == "bad_value");
}

BOOST_AUTO_TEST_CASE(a_line_that_names_a_file_is_not_split) {
    const test::Scratch folder;
    const std::string file = folder.write("it's an engine", "");
    BOOST_TEST(must(parse_program(file)).command == file);
    const Program program = must(parse_program('"' + file + "\" --game oware"));
    BOOST_TEST(program.command == file);
    BOOST_TEST(join(program.arguments, "|") == "--game|oware");
}

BOOST_AUTO_TEST_CASE(a_token_is_read_however_it_was_saved) {
    using namespace std::string_view_literals;
    const test::Scratch folder;
    for (const auto saved : {"xy"sv, "\xEF\xBB\xBF xy \r\n\r\n"sv}) {
        BOOST_TEST(must(read_token_file(folder.write("token", saved))) == "xy");
    }
    for (const char* bad : {"", "\xEF\xBB\xBF\r\n", "one\nquit\n"}) {
        BOOST_TEST(code_of(read_token_file(folder.write("token", bad))) == "bad_file");
    }
    for (const auto wide : {"\xFF\xFEx\0y\0"sv, "\0x\0y"sv}) {
        BOOST_TEST(read_token_file(folder.write("token", wide))
                       .error()
                       .message.ends_with("is UTF-16, or is not text; save it as UTF-8"));
    }
    BOOST_TEST(code_of(read_token_file(folder.path() / "missing")) == "bad_file");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::protocol
