#include <boost/test/unit_test.hpp>

#include "clients/terminal/kit/choice_list.hpp"
#include "clients/terminal/kit/graph.hpp"
#include "clients/terminal/kit/keyboard.hpp"
#include "clients/terminal/kit/screen.hpp"
#include "tests/terminal/scripted_console.hpp"

namespace parlour::test {
namespace {

using terminal::Key;
using terminal::Picture;
using terminal::TextLine;
using Kind = Key::Kind;

std::string plain_text(const Picture& picture) {
    std::string text;
    for (const TextLine& line : picture.lines()) {
        text += to_bytes(line, {}) + '\n';
    }
    return text;
}

std::vector<Kind> kinds_of(std::string bytes) {
    std::vector<Kind> kinds;
    while (const auto key = terminal::take_key(bytes, true)) {
        kinds.push_back(key->kind);
    }
    return kinds;
}

BOOST_AUTO_TEST_SUITE(kit)

BOOST_AUTO_TEST_CASE(keys_have_names) {
    BOOST_CHECK((kinds_of("\x1b[A\x1bOB\x1b[1;5C\x1b[D") ==
                 std::vector{Kind::up, Kind::down, Kind::right, Kind::left}));
    BOOST_CHECK((kinds_of("\x1b[H\x1b[1~\x1bOF\x1b[8~") ==
                 std::vector{Kind::home, Kind::home, Kind::end, Kind::end}));
    BOOST_CHECK(
        (kinds_of("\t\x1b[Z\r\n\x7f\b\x04") ==
         std::vector{Kind::tab, Kind::back_tab, Kind::enter, Kind::backspace, Kind::backspace, Kind::eof}));
    BOOST_CHECK((kinds_of("\x1b[15~\x1b[[A\x01\x1b[") == std::vector(4, Kind::unknown)));
}

BOOST_AUTO_TEST_CASE(escape_does_not_swallow_the_next_key) {
    BOOST_CHECK((kinds_of("\x1bq\x1b\x1b[A\x1b") ==
                 std::vector{Kind::escape, Kind::letter, Kind::escape, Kind::up, Kind::escape}));
}

BOOST_AUTO_TEST_CASE(a_sequence_may_come_in_pieces) {
    std::string bytes = "\x1b[<0;12";
    BOOST_TEST(!terminal::take_key(bytes, false));
    bytes += ";5M\x1b[M !\"";
    const Key modern = *terminal::take_key(bytes, false);
    const Key old = *terminal::take_key(bytes, false);
    BOOST_CHECK((modern.kind == Kind::click && modern.column == 11 && modern.row == 4));
    BOOST_CHECK((old.kind == Kind::click && old.column == 0 && old.row == 1));
}

BOOST_AUTO_TEST_CASE(keys_typed_out_of_turn_are_kept_but_for_a_bare_enter) {
    ScriptedConsole console(Client::full_terminal(), {}, typing({"\r", ":q\r", "z"}));
    terminal::Keyboard keyboard(console);
    for (int key = 0; key < 4; ++key) {
        BOOST_CHECK(keyboard.overhear_keys(terminal::Milliseconds(1)) ==
                    terminal::Keyboard::Heard::impatience);
    }
    BOOST_TEST(keyboard.read_key().is(':'));
    BOOST_TEST(*keyboard.read_line() == "q");
    BOOST_TEST(*keyboard.read_line() == "z");
    BOOST_TEST(!keyboard.read_line());
}

BOOST_AUTO_TEST_CASE(text_cannot_carry_control_characters) {
    BOOST_TEST(to_bytes(TextLine("a\x1b[2J\a\xc2\x9b\xff é"), {}) == "a?[2J???? é");
    BOOST_TEST(to_bytes(TextLine("é●"), {.ascii = true}) == "??");
}

BOOST_AUTO_TEST_CASE(a_terminal_of_eight_colours_gets_only_those) {
    const TextLine line("x", terminal::styles::cursor);
    BOOST_TEST(to_bytes(line, {.colour = true}, 8) == "\x1b[0;1;30;46mx\x1b[0m");
    BOOST_TEST(to_bytes(line, {.colour = true}, 256) == "\x1b[0;1;38;5;231;48;5;24mx\x1b[0m");
}

BOOST_AUTO_TEST_CASE(words_wrap_at_spaces_and_keep_their_indent) {
    Picture picture;
    picture.add_wrapped("  one two three abcdefghijkl", 10);
    BOOST_TEST(plain_text(picture) == "  one two\n  three\n  abcdefgh\n  ijkl\n");
}

BOOST_AUTO_TEST_CASE(a_long_list_shows_eight_and_counts_the_rest) {
    terminal::ChoiceList list(14);
    const std::vector<TextLine> entries(14, "x");
    BOOST_TEST(plain_text(list.draw(entries, {}, 30).last_rows(2)) == "   8. x\n  0 above, 6 below\n");
    list.press({Kind::letter, '1'});
    list.press({Kind::letter, '2'});
    BOOST_TEST(list.at() == 11);
    BOOST_TEST(plain_text(list.draw(entries, {.ascii = true}, 3)) ==
               "  11. x\n> 12. x \n  10 above, 2 below\n");
    list.press({Kind::end});
    list.press({Kind::tab});
    BOOST_TEST(list.at() == 0);
}

BOOST_AUTO_TEST_CASE(a_graph_fits_its_window_and_marks_a_column_without_colour) {
    const std::vector values{0, 50, 100, 75};
    BOOST_TEST(plain_text(terminal::column_graph(values, 100, 2, 3, {.ascii = true, .window = {10, 24}})) ==
               "100%|  #*\n  0%|_##*\n");
    BOOST_TEST(terminal::column_graph(std::vector(500, 1), 1, 2, {}, {}).width() == 79);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace parlour::test
