#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::protocol {
namespace {

using test::must;

Link shell(const std::string& script, Link::ErrorHandler on_error_line = {}) {
    return must(Link::start({"sh", {"-c", script}}, std::move(on_error_line)));
}

/// A zombie counts as ended: when it is reaped is up to whichever process adopted it.
bool ends(const std::string& pid) {
    for (const Deadline deadline = in_good_time(); !has_passed(deadline);) {
        const auto status = read_file("/proc/" + pid + "/stat");
        if (!status || status->find(") Z ") != std::string::npos) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

long peak_kilobytes() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(child)

BOOST_AUTO_TEST_CASE(lines_go_both_ways_until_the_input_ends) {
    Link link = must(Link::start({"cat"}));
    BOOST_CHECK(link.receive(at_once).status == LinkStatus::timed_out);
    BOOST_CHECK(link.send("one\r\ntwo", in_good_time()) == LinkStatus::ok);
    link.close_input();
    BOOST_CHECK(link.send("three", in_good_time()) == LinkStatus::closed);
    BOOST_TEST(link.wait_for_exit(in_good_time()).value().is_success());
    BOOST_TEST(link.receive(in_good_time()).line == "one");
    BOOST_TEST(link.receive(in_good_time()).line == "two");
    BOOST_CHECK(link.receive(in_good_time()).status == LinkStatus::closed);
}

BOOST_AUTO_TEST_CASE(paths_and_arguments_may_have_spaces) {
    const test::Scratch folder;
    folder.write_script("my engine", "#!/bin/sh\npwd -P; printf '%s|' \"$@\"");
    for (const char* command : {"./my engine", "my engine"}) {
        Link link = must(Link::start({command, {"a b", "$HOME", ""}, folder.path()}));
        BOOST_TEST(link.receive(in_good_time()).line == std::filesystem::canonical(folder.path()));
        BOOST_TEST(link.receive(in_good_time()).line == "a b|$HOME||");
    }
}

BOOST_AUTO_TEST_CASE(a_failure_to_start_names_its_cause) {
    const test::Scratch folder;
    const auto says = [](const Program& program, std::string_view cause) {
        const auto link = Link::start(program);
        BOOST_TEST(test::code_of(link) == "cannot_start");
        BOOST_TEST(link.error().message.find(cause) != std::string::npos, link.error().message);
    };
    says({"parlour-nothing"}, "no such program");
    says({folder.write("plain", "")}, "not an executable file");
    says({"cat", {}, folder.path() / "gone"}, "no folder");
    says({folder.write_script("windows", "#!/bin/sh\r\n")}, "CRLF");
    says({folder.write_script("bare", "print(1)\n")}, "#! line");
}

BOOST_AUTO_TEST_CASE(a_crash_leaves_its_status_and_last_words) {
    std::vector<std::string> logged;
    Link link = shell(R"(printf 'first\n\033[2Jlast' >&2; exit 3)",
                      [&](std::string_view line) { logged.emplace_back(line); });
    BOOST_CHECK(link.receive(in_good_time()).status == LinkStatus::closed);
    BOOST_CHECK(link.send(std::string(1 << 20, 'x'), in_good_time()) == LinkStatus::closed);
    BOOST_TEST(link.wait_for_exit(in_good_time()).value().text() == "exited with status 3");
    BOOST_TEST(link.error_tail() == "first\n?[2Jlast");
    BOOST_TEST(join(logged, "|") == "first|\x1b[2Jlast");
    BOOST_TEST(shell("kill -s TERM $$").wait_for_exit(in_good_time()).value().signal == SIGTERM);
}

BOOST_AUTO_TEST_CASE(a_crash_is_seen_though_a_grandchild_holds_the_output_open) {
    Link link = shell("sleep 100 & echo $!; exit 3");
    const std::string grandchild = link.receive(in_good_time()).line;
    BOOST_CHECK(link.receive(in_good_time()).status == LinkStatus::closed);
    BOOST_TEST(link.wait_for_exit(at_once).value().code == 3);
    BOOST_TEST(ends(grandchild));
}

BOOST_AUTO_TEST_CASE(a_child_that_does_not_read_blocks_nothing_and_gets_whole_lines) {
    Link link = shell("kill -s STOP $$; exec cat");
    siginfo_t stopped{};
    ::waitid(P_PID, *link.pid(), &stopped, WSTOPPED);
    const std::string long_line(500'000, 'x');
    BOOST_CHECK(link.send(long_line, shortly()) == LinkStatus::timed_out);
    BOOST_CHECK(link.send("never begun", shortly()) == LinkStatus::timed_out);
    ::kill(*link.pid(), SIGCONT);
    BOOST_CHECK(link.send("next", in_good_time()) == LinkStatus::ok);
    BOOST_CHECK(link.receive(in_good_time()).line == long_line);
    BOOST_TEST(link.receive(in_good_time()).line == "next");
}

BOOST_AUTO_TEST_CASE(floods_keep_memory_flat) {
    const long before = peak_kilobytes();
    Link link =
        shell("head -c 100M /dev/zero >&2; head -c 100M /dev/zero; echo; echo done", [](std::string_view) {});
    BOOST_TEST(link.receive(in_good_time()).line.size() < 1000U);
    BOOST_TEST(link.receive(in_good_time()).line == "done");
    BOOST_TEST(link.error_tail().size() == 2048U);
    BOOST_TEST(peak_kilobytes() - before < 30'000);
}

BOOST_AUTO_TEST_CASE(an_endless_flood_does_not_outlast_a_deadline) {
    BOOST_CHECK(shell("yes >&2").receive(shortly()).status == LinkStatus::timed_out);
    BOOST_CHECK(shell("yes").send(std::string(1 << 20, 'x'), shortly()) == LinkStatus::timed_out);
    BOOST_TEST(!shell("yes").wait_for_exit(shortly()));
}

BOOST_AUTO_TEST_CASE(a_caller_can_poll_and_can_be_woken) {
    Link alarm = shell("echo ring; exec cat");
    std::array watched{pollfd{alarm.descriptors().front(), POLLIN}};
    BOOST_TEST(poll_until(watched, in_good_time()));

    Link silent = must(Link::start({"cat"}));
    silent.wake_on(alarm.descriptors().front());
    BOOST_CHECK(silent.receive(never).status == LinkStatus::timed_out);
    BOOST_TEST(!silent.wait_for_exit(never));
    BOOST_TEST(alarm.receive(at_once).line == "ring");
}

BOOST_AUTO_TEST_CASE(a_child_inherits_no_descriptor_and_no_process_group) {
    const Link earlier = must(Link::start({"cat"}));
    const Descriptor careless(::open("/dev/null", O_RDONLY));
    Link link = shell("ls -m /proc/$$/fd; exec cat");
    BOOST_TEST(link.receive(in_good_time()).line == "0, 1, 2");
    BOOST_TEST(::getpgid(*link.pid()) != ::getpgrp());
}

BOOST_AUTO_TEST_CASE(a_child_outlives_the_thread_that_started_it) {
    std::optional<Link> link;
    std::thread([&] { link = must(Link::start({"cat"})); }).join();
    link->send("still here", in_good_time());
    BOOST_TEST(link->receive(in_good_time()).line == "still here");
}

BOOST_AUTO_TEST_CASE(killing_ends_grandchildren_too) {
    Link link = shell("sleep 100 & echo $!; wait");
    const std::string grandchild = link.receive(in_good_time()).line;
    link.kill();
    BOOST_TEST(link.wait_for_exit(at_once).value().signal == SIGKILL);
    BOOST_CHECK(link.receive(never).status == LinkStatus::closed);
    BOOST_TEST(ends(grandchild));
}

BOOST_AUTO_TEST_CASE(nothing_outlives_a_parent_that_is_killed) {
    for (const char* script :
         {"sleep 100 & echo $$ $!; wait", "exec timeout 100 sh -c 'echo $PPID $$; exec sleep 100'"}) {
        const test::Scratch folder;
        const pid_t parent = ::fork();
        if (parent == 0) {
            Link link = shell(script);
            folder.write("pids", link.receive(in_good_time()).line);
            ::raise(SIGKILL);
        }
        ::waitpid(parent, nullptr, 0);
        const std::string pids = must(read_file(folder.path() / "pids"));
        BOOST_TEST(split_words(pids).size() == 2U);
        for (const std::string_view pid : split_words(pids)) {
            BOOST_TEST(ends(std::string(pid)), script);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::protocol
