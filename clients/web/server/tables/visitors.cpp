#include "clients/web/server/tables/visitors.hpp"

#include <array>
#include <system_error>

#include <unistd.h>

#include "protocol/link/token.hpp"

namespace parlour::web {

std::string fresh_token() {
    std::array<std::uint64_t, 2> bits{};
    if (::getentropy(bits.data(), sizeof bits) != 0) {
        throw std::system_error(errno, std::generic_category(), "no random bits");
    }
    return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

Result<std::string> owner_token(const std::filesystem::path& state_folder) {
    const std::filesystem::path file = state_folder / "web" / "owner.token";
    const auto made = has_contents(file) ? Result<void>() : write_file(file, fresh_token() + '\n');
    return made ? protocol::read_token_file(file) : made.error();
}

}  // namespace parlour::web
