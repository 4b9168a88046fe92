#include "system/files.hpp"

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <sys/resource.h>

#include <boost/test/unit_test.hpp>

#include "system/xdg.hpp"
#include "tests/support/scratch.hpp"

namespace parlour {
BOOST_FIXTURE_TEST_SUITE(files, test::Scratch)

namespace fs = std::filesystem;
using test::must;

BOOST_AUTO_TEST_CASE(a_failure_names_the_file_and_the_reason) {
    const std::string folder = path();
    BOOST_TEST(read_file(path() / "x").error().message ==
               "cannot read '" + folder + "/x': No such file or directory");
    BOOST_TEST(read_file(path()).error().message.ends_with("Is a directory"));
    BOOST_TEST(read_file("/dev/zero", 100'000).error().message.ends_with("it is larger than 100000 bytes"));
    BOOST_TEST(write_file(path(), "").error().message == "cannot write '" + folder + "': Is a directory");
    BOOST_TEST(write_file(path() / "a/b", "").error().message.ends_with("No such file or directory"));
    BOOST_TEST(write_file("/dev/full", "x").error().message.ends_with("No space left on device"));
    BOOST_TEST(make_folder(write("file", "") / "below").error().message.ends_with("Not a directory"));
}

BOOST_AUTO_TEST_CASE(the_old_file_stays_until_the_commit) {
    const fs::path game = write("game", "old");
    AtomicFile file = must(AtomicFile::create(game));
    must(file.write("ne"));
    must(must(AtomicFile::create(game)).write("abandoned"));
    must(file.write("w"));
    BOOST_TEST(must(read_file(game)) == "old");
    must(file.commit());
    BOOST_TEST(must(read_file(game)) == "new");
    BOOST_TEST(std::distance(fs::directory_iterator(path()), {}) == 1);
}

BOOST_AUTO_TEST_CASE(a_write_that_fails_leaves_the_old_file_whole) {
    const fs::path game = write("game", "old");
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{10, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    const auto written = write_file(game, std::string(100, 'x'));
    ::setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    BOOST_TEST(test::code_of(written) == "bad_file");
    BOOST_TEST(must(read_file(game)) == "old");
    BOOST_TEST(std::distance(fs::directory_iterator(path()), {}) == 1);
}

BOOST_AUTO_TEST_CASE(links_and_permissions_survive) {
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(write("game", "old"), private_file);
    fs::create_symlink("game", path() / "link");
    write("link", "new");
    BOOST_TEST(fs::is_symlink(path() / "link"));
    BOOST_TEST(must(read_file(path() / "game")) == "new");
    BOOST_CHECK(fs::status(path() / "game").permissions() == private_file);
}

BOOST_AUTO_TEST_CASE(redirected_output_is_added_to_and_not_replaced) {
    const fs::path log = write("log", "before ");
    const Descriptor usual(::dup(STDERR_FILENO));
    ::dup2(Descriptor(::open(log.c_str(), O_WRONLY | O_APPEND)).number(), STDERR_FILENO);
    const auto written = write_file("/proc/self/fd/2", "after");
    ::dup2(usual.number(), STDERR_FILENO);
    must(written);
    BOOST_TEST(must(read_file(log)) == "before after");
}

// NOLINTBEGIN(concurrency-mt-unsafe): this program has one thread.
BOOST_AUTO_TEST_CASE(xdg_folders_fall_back_on_home) {
    ::setenv("HOME", "/home/ann", 1);
    ::setenv("XDG_STATE_HOME", "/state", 1);
    ::setenv("XDG_DATA_HOME", "relative", 1);
    BOOST_TEST(must(state_folder()) == "/state/parlour");
    BOOST_TEST(must(data_folder()) == "/home/ann/.local/share/parlour");
    ::setenv("XDG_STATE_HOME", "", 1);
    BOOST_TEST(must(state_folder()) == "/home/ann/.local/state/parlour");
    ::unsetenv("HOME");
    BOOST_TEST(test::code_of(state_folder()) == "bad_file");
}
// NOLINTEND(concurrency-mt-unsafe)

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
