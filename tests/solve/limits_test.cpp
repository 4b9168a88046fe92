#include <thread>

#include <fcntl.h>
#include <sys/wait.h>

#include <boost/test/unit_test.hpp>

#include "cli/tool.hpp"
#include "tests/e2e/shell.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::solve {

BOOST_FIXTURE_TEST_SUITE(solver_limits, test::Scratch)

BOOST_AUTO_TEST_CASE(a_file_size_limit_is_a_failed_write_that_leaves_no_draft) {
    const std::string said = test::shell("ulimit -f 4; parlour-solve oware --seeds 8 --dir .", path());
    BOOST_TEST(said.ends_with(".table': File too large;1"), said);
    BOOST_TEST(test::shell("ls -A oware | grep -vc 'table$'", path()) == "0;1");
    write("full", std::string(4096, '.'));
    BOOST_TEST(test::shell("ulimit -f 4; parlour-solve stats --dir . >>full", path()) ==
               "parlour-solve: cannot write to standard output: File too large;1");
    BOOST_TEST(test::shell("ulimit -f 4; parlour-solve --version >>full", path()) ==
               "parlour-solve: cannot write to standard output: File too large;1");
}

// A sanitizer cannot run under a limit on memory.
BOOST_AUTO_TEST_CASE(the_work_goes_on_without_threads_that_cannot_start, *test::Lengthy()) {
    // No second stack of this size fits.
    const std::string said = test::shell(
        "ulimit -s 400000; ulimit -v 300000; parlour-solve oware --seeds 10 --threads 4 --dir .", path());
    BOOST_TEST(said.ends_with(";0"), said);
}

BOOST_AUTO_TEST_CASE(a_lack_of_memory_on_any_thread_ends_a_tool_with_a_message, *test::Lengthy()) {
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(::creat((path() / "errors").c_str(), 0600), STDERR_FILENO);
        std::_Exit(run_tool("tool", {}, [](const std::vector<std::string>& /*words*/) {
            std::thread([] { throw std::bad_alloc(); }).join();
            return Result<void>();
        }));
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    BOOST_TEST((WIFEXITED(status) && WEXITSTATUS(status) == 1));
    BOOST_TEST(test::must(read_file(path() / "errors")) == "test_solve: there is not enough memory\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::solve
