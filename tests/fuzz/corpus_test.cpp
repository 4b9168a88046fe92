#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "system/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/results.hpp"
#include "tests/support/vectors.hpp"

namespace parlour::fuzz {

BOOST_AUTO_TEST_CASE(the_fuzzers_seeds_and_finds_keep_every_promise_whole_and_cut_short) {
    for (const Target& target : targets) {
        int inputs = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(test::data_path(fmt::format("fuzz/{}", target.name)))) {
            const std::string bytes = test::must(read_file(file));
            Random random(bytes.size());
            for (std::size_t cut = 0; cut < 5; ++cut) {
                const std::size_t size = cut == 0 ? bytes.size() : random.below(bytes.size());
                BOOST_TEST_CHECKPOINT(file.path() << ", " << size << " bytes");
                target.run(bytes.substr(0, size));
            }
            ++inputs;
        }
        BOOST_TEST(inputs > 0, target.name << " has inputs");
    }
}

}  // namespace parlour::fuzz
