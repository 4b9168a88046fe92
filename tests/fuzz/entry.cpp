#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using parlour::fuzz::Target;
    static const Target* const target = [] {
        const char* const name =
            std::getenv("PARLOUR_FUZZ");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
        return std::ranges::find(parlour::fuzz::targets, name != nullptr ? name : "", &Target::name);
    }();
    if (target == parlour::fuzz::targets.end()) {
        std::abort();
    }
    target->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
