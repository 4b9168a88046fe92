#include "system/resources.hpp"

#include <future>

#include <sched.h>

#include <boost/test/unit_test.hpp>

#include "system/pages.hpp"
#include "system/process.hpp"
#include "tests/support/scratch.hpp"

namespace parlour {
namespace {

struct FakeSystem {
    test::Scratch root;

    void write(const std::filesystem::path& file, std::string_view text) const {
        std::filesystem::create_directories(root.path() / file.parent_path());
        root.write(file.string(), text);
    }

    void set(const std::string& file, std::string_view text) const { write("sys/fs/cgroup/" + file, text); }
    Resources read() const { return read_resources(root.path()); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(resources, FakeSystem)

BOOST_AUTO_TEST_CASE(the_tightest_of_a_cgroup_and_its_ancestors_counts) {
    write("proc/self/cgroup", "0::/games.slice/a:b.service\n");
    set("games.slice/memory.max", "104857600\n");
    set("games.slice/memory.stat", "anon_thp 1\nanon 31457280\nfile 52428800\n");
    set("games.slice/cpu.max", "800000 100000\n");
    set("games.slice/a:b.service/memory.max", "max\n");
    set("games.slice/a:b.service/cpu.max", "250000 100000\n");
    set("other.slice/memory.max", "1048576\n");
    BOOST_TEST(read().memory == 100 * megabyte);
    BOOST_TEST(read().free_memory == 70 * megabyte);
    BOOST_TEST(read().cpu_quota.value() == 3U);

    set("games.slice/a:b.service/memory.high", "52428800\n");
    set("games.slice/cpu.max", "20000 100000\n");
    BOOST_TEST(read().memory == 50 * megabyte);
    BOOST_TEST(read().cores == 1);
}

BOOST_AUTO_TEST_CASE(version_1_has_a_tree_for_each_controller) {
    write("proc/self/cgroup", "5:cpuset:/other\n4:memory:/jobs/one\n2:cpu,cpuacct:/docker/abc\n0::/\n");
    set("memory/memory.limit_in_bytes", "9223372036854771712\n");
    set("memory/jobs/one/memory.limit_in_bytes", "104857600\n");
    set("memory/jobs/one/memory.stat", "rss 1\ntotal_rss 209715200\n");
    set("cpu/cpu.cfs_quota_us", "200000\n");
    set("cpu/cpu.cfs_period_us", "100000\n");
    BOOST_TEST(read().memory == 100 * megabyte);
    BOOST_TEST(read().free_memory == 0U);
    BOOST_TEST(read().cpu_quota.value() == 2U);
    set("cpu/cpu.cfs_quota_us", "-1\n");
    BOOST_TEST(!read().cpu_quota);
}

BOOST_AUTO_TEST_CASE(without_cgroups_the_machine_is_the_limit) {
    write("proc/meminfo", "MemFree: 1024 kB\nMemAvailable:   2048 kB\n");
    BOOST_TEST(read().free_memory == 2 * megabyte);
    BOOST_TEST(read().memory >= read_resources().memory);
}

BOOST_AUTO_TEST_CASE(only_the_cores_in_the_affinity_mask_count) {
    const auto count_when_pinned = [] {
        cpu_set_t one{};
        CPU_SET(sched_getcpu(), &one);
        return sched_setaffinity(0, sizeof one, &one) == 0 ? core_count() : 0;
    };
    BOOST_TEST(std::async(std::launch::async, count_when_pinned).get() == 1);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour
