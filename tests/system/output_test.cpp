#include "system/output.hpp"

#include <boost/test/unit_test.hpp>

#include "tests/support/scratch.hpp"

namespace parlour {
namespace {

OutputKind tally_sheet() {
    return {"a tally", [](const std::filesystem::path& file) { return read_head(file, 5) == "tally"; }};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(outputs, test::Scratch)

using test::must;

BOOST_AUTO_TEST_CASE(an_output_replaces_only_its_own_kind) {
    for (const auto& file : {path() / "new", write("empty", ""), write("own", "tally 1")}) {
        must(check_output(file, tally_sheet()));
        must(write_output(file, tally_sheet(), "tally 2"));
        BOOST_TEST(must(read_file(file)) == "tally 2");
        BOOST_TEST(!std::filesystem::exists(file.string() + ".old"));
    }
    const Error refusal = check_output(write("bot.py", "import sys"), tally_sheet()).error();
    BOOST_TEST((refusal.code == errors::bad_argument));
    BOOST_TEST(refusal.message.find("bot.py' exists and is not a tally") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_file_that_appears_during_the_work_is_moved_aside) {
    write("out.old", "older");
    must(write_output(write("out", "notes"), tally_sheet(), "tally"));

    BOOST_TEST(must(read_file(path() / "out")) == "tally");
    BOOST_TEST(must(read_file(path() / "out.old")) == "older");
    BOOST_TEST(must(read_file(path() / "out.old.2")) == "notes");
}

BOOST_AUTO_TEST_CASE(a_path_that_cannot_be_written_is_refused_before_the_work) {
    BOOST_TEST(
        check_output(path() / "a/b", tally_sheet()).error().message.ends_with("No such file or directory"));
    BOOST_TEST(static_cast<bool>(check_output("-", tally_sheet())));
    BOOST_TEST(static_cast<bool>(check_output("/dev/null", tally_sheet())));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
