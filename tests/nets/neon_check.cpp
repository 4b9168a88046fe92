#include "tests/nets/random_networks.hpp"

// Built for arm64 and run under qemu. It uses only headers, so it needs no library for that processor.
int main() {
    using namespace parlour;
    const nets::Kernel<test::shape> kernel(InstructionSet::neon);
    return test::agrees_with_portable(kernel) ? 0 : 1;
}
