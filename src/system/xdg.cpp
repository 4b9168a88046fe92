#include "system/xdg.hpp"

#include <cstdlib>
#include <optional>

namespace parlour {
namespace {

/// The XDG rules count an empty or relative value as unset.
std::optional<std::filesystem::path> absolute_path_in(const char* variable) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing in Parlour changes the environment.
    const char* const value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<std::filesystem::path>(value) : std::nullopt;
}

Result<std::filesystem::path> own_folder(const char* variable, const char* under_home) {
    if (const auto base = absolute_path_in(variable)) {
        return *base / "parlour";
    }
    if (const auto home = absolute_path_in("HOME")) {
        return *home / under_home / "parlour";
    }
    return fail(errors::bad_file, "neither {} nor HOME is set to an absolute path", variable);
}

}  // namespace

Result<std::filesystem::path> state_folder() {
    return own_folder("XDG_STATE_HOME", ".local/state");
}

Result<std::filesystem::path> data_folder() {
    return own_folder("XDG_DATA_HOME", ".local/share");
}

std::optional<std::filesystem::path> service_credential(std::string_view name) {
    const auto folder = absolute_path_in("CREDENTIALS_DIRECTORY");
    std::error_code failure;
    // One that cannot be looked at is still returned, so that reading it reports why.
    return folder && (std::filesystem::exists(*folder / name, failure) || failure)
               ? std::optional(*folder / name)
               : std::nullopt;
}

}  // namespace parlour
