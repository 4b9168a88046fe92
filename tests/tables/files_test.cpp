#include <atomic>
#include <filesystem>
#include <fstream>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "tables/tablebase.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::tables {
namespace {

std::uint8_t byte_at(std::size_t offset) {
    return static_cast<std::uint8_t>(mix(offset / 3) % 7);
}

struct TwoTables {
    test::Scratch folder;
    Catalogue catalogue{{0, "first", 2 * block_size + 100}, {1, "second", 2 * block_size + 100}};
    BlockCache cache{1};

    TwoTables() {
        for (const TableSpec& spec : catalogue) {
            write(spec);
        }
    }

    void write(const TableSpec& spec) const {
        std::vector<std::uint8_t> bytes;
        while (bytes.size() < spec.size) {
            bytes.push_back(byte_at(bytes.size()));
        }
        test::must(write_table(folder.path(), spec, bytes, {.threads = 2}));
    }

    std::string file(std::string_view name) const { return test::must(read_file(folder.path() / name)); }

    /// Looks into each block of the first table. What is read must be right.
    std::string fault_on_reading() {
        const Tablebase tablebase(folder.path(), catalogue, cache);
        for (std::size_t offset = 7; offset < catalogue[0].size; offset += block_size) {
            BOOST_REQUIRE_EQUAL(tablebase.read(0, offset).value_or(byte_at(offset)), byte_at(offset));
        }
        BOOST_REQUIRE(tablebase.read(1, 0));
        const std::vector<std::string> faults = tablebase.faults();
        BOOST_REQUIRE_LE(faults.size(), 1U);
        BOOST_REQUIRE_EQUAL(tablebase.read(0, 7).has_value(), faults.empty());
        return faults.empty() ? "" : faults.front().substr(folder.path().string().size() + 1);
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(table_files, TwoTables)

BOOST_AUTO_TEST_CASE(each_kind_of_bad_file_is_named_and_left_unused) {
    const std::string whole = file("first.table");
    const auto fault_with = [&](const std::string& bytes) {
        folder.write("first.table", bytes);
        return fault_on_reading();
    };
    const auto with_byte = [&](std::size_t offset, char byte) {
        return std::string(whole).replace(offset, 1, 1, byte);
    };
    BOOST_TEST(fault_with(whole) == "");
    BOOST_TEST(fault_with("") == "first.table is cut short");
    BOOST_TEST(fault_with(whole.substr(0, 70)) == "first.table is cut short");
    BOOST_TEST(fault_with(whole.substr(0, whole.size() - 1)) == "first.table is cut short");
    BOOST_TEST(fault_with(whole + "x") == "first.table is too long");
    BOOST_TEST(fault_with(with_byte(0, 'X')) == "first.table is not a table");
    BOOST_TEST(fault_with(with_byte(8, 2)) == "first.table is of format version 2, not 1");
    BOOST_TEST(fault_with(with_byte(67, 1)) == "first.table has a damaged header");
    BOOST_TEST(fault_with(file("second.table")) == "first.table holds another table");
    std::filesystem::remove(folder.path() / "first.table");
    BOOST_TEST(fault_on_reading() == "first.table is missing");
    std::filesystem::create_directory(folder.path() / "first.table");
    BOOST_TEST(fault_on_reading() == "first.table is not a file");
}

BOOST_AUTO_TEST_CASE(no_changed_bit_gives_a_wrong_value) {
    const std::string whole = file("first.table");
    Random random(5);
    int noticed = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string changed = whole;
        char& byte = changed[random.below(trial % 2 == 0 ? 120 : whole.size())];
        byte = static_cast<char>(byte ^ 1 << random.below(8));
        folder.write("first.table", changed);
        noticed += fault_on_reading().empty() ? 0 : 1;
    }
    BOOST_TEST(noticed > 290);
}

BOOST_AUTO_TEST_CASE(a_file_that_is_cut_while_it_is_open_does_no_harm) {
    const Tablebase tablebase(folder.path(), catalogue, cache);
    BOOST_TEST(tablebase.read(0, 0).has_value());
    std::filesystem::resize_file(folder.path() / "first.table", 0);
    BOOST_TEST(!tablebase.read(0, 2 * block_size));
    BOOST_TEST(tablebase.faults().at(0).ends_with("first.table is cut short"));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_overwritten_while_it_is_open_gives_no_wrong_value) {
    const Tablebase tablebase(folder.path(), catalogue, cache);
    BOOST_TEST(tablebase.read(0, 0).has_value());
    std::vector<std::uint8_t> other(catalogue[0].size);
    Random random(3);
    std::ranges::generate(other, [&random] { return static_cast<std::uint8_t>(random.next()); });
    test::must(write_table(folder.path(), {0, "other", other.size()}, other, {}));
    std::fstream(folder.path() / "first.table") << file("other.table");
    BOOST_TEST(!tablebase.read(0, 2 * block_size));
}

BOOST_AUTO_TEST_CASE(a_file_that_failed_counts_as_mended_only_once_it_is_whole) {
    const std::string whole = file("first.table");
    for (const bool was_open : {false, true}) {
        const Tablebase tablebase(folder.path(), catalogue, cache);
        BOOST_TEST((!was_open || tablebase.read(0, 0).has_value()));
        std::ofstream copy(folder.path() / "first.table");
        copy << whole.substr(0, 100) << std::flush;
        BOOST_TEST(!tablebase.read(0, 2 * block_size));
        BOOST_TEST(!tablebase.has_mended_file());
        copy << whole.substr(100) << std::flush;
        BOOST_TEST(tablebase.has_mended_file());
    }
}

BOOST_AUTO_TEST_CASE(copying_over_a_table_that_is_being_read_gives_no_wrong_value) {
    const TableSpec large{0, "large", 16 * block_size};
    write(large);
    const std::string whole = file("large.table");
    const std::jthread copier([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::ofstream(folder.path() / "large.table") << whole;
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
    });
    for (int reads = 0; reads < test::sample_size(5000);) {
        const Tablebase tablebase(folder.path(), {large}, cache);
        for (std::size_t offset = 5; offset < large.size; offset += block_size) {
            const auto byte = tablebase.read(0, offset);
            BOOST_REQUIRE_EQUAL(byte.value_or(byte_at(offset)), byte_at(offset));
            reads += byte ? 1 : 0;
        }
    }
}

BOOST_AUTO_TEST_CASE(a_set_holds_no_descriptors) {
    const auto descriptors = [] {
        return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd"));
    };
    const auto before = descriptors();
    const Tablebase tablebase(folder.path(), catalogue, cache);
    BOOST_TEST((tablebase.read(0, 0) && tablebase.read(1, 0)));
    BOOST_TEST(descriptors() == before);
}

BOOST_AUTO_TEST_CASE(threads_read_a_table_that_is_larger_than_the_cache) {
    const TableSpec large{0, "large", 2 * megabyte};
    write(large);
    const Tablebase tablebase(folder.path(), {large}, cache);
    BOOST_TEST(!tablebase.read(0, 0, Effort::cached_only));
    BOOST_TEST((tablebase.read(0, 0) && tablebase.read(0, 1, Effort::cached_only)));
    std::atomic<int> wrong = 0;
    Workers{.threads = 4}.share(4, [&](std::size_t job) {
        Random random(job);
        for (int trial = 0; trial < 3000; ++trial) {
            const std::size_t offset = random.below(large.size);
            wrong += tablebase.read(0, offset) == byte_at(offset) ? 0 : 1;
        }
    });
    BOOST_TEST(wrong == 0);
    std::size_t cached = 0;
    for (std::size_t block = 0; block < large.blocks(); ++block) {
        cached += tablebase.read(0, block * block_size, Effort::cached_only) ? 1 : 0;
    }
    BOOST_TEST(cached <= megabyte / block_size);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::tables
