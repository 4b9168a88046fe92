#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "system/files.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {

/// A new, empty folder that is removed with its owner. Its name has a space in it, as users' folders do.
class Scratch {
public:
    Scratch() {
        std::string name = std::filesystem::temp_directory_path() / "parlour test.XXXXXX";
        if (::mkdtemp(name.data()) == nullptr) {
            throw std::runtime_error("cannot make " + name);
        }
        path_ = name;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(std::string_view name, std::string_view bytes) const {
        must(write_file(path_ / name, bytes, Durability::cached));
        return path_ / name;
    }

    std::filesystem::path write_script(std::string_view name, std::string_view text) const {
        namespace fs = std::filesystem;
        fs::permissions(write(name, text), fs::perms::owner_exec, fs::perm_options::add);
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

}  // namespace parlour::test
