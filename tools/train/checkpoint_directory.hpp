#pragma once

#include <cstring>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "system/files.hpp"

namespace parlour::train {

/// The folder from which a run goes on. Each file is written whole, and names its run and its checksum.
class CheckpointDirectory {
public:
    /// `run` is one line that holds all that the results depend on.
    static Result<CheckpointDirectory> open(std::filesystem::path folder, std::string run);

    bool has(std::string_view name) const;
    /// Fails if a file of that name is there, and this run did not write it.
    Result<void> refuse_foreign(std::string_view name) const;
    void discard(std::string_view name) const;

    template <typename T>
    Result<void> save(std::string_view name, std::span<const T> values) const {
        return save_bytes(name, bytes_of(values));
    }

    /// At least one value.
    template <typename T>
    Result<std::vector<T>> load(std::string_view name) const {
        const Result<std::string> bytes = load_bytes(name, sizeof(T));
        if (!bytes) {
            return bytes.error();
        }
        std::vector<T> values(bytes->size() / sizeof(T));
        std::memcpy(static_cast<void*>(values.data()), bytes->data(), bytes->size());
        return values;
    }

private:
    CheckpointDirectory(std::filesystem::path folder, std::string run)
        : folder_(std::move(folder)), run_(std::move(run)) {}

    Result<void> save_bytes(std::string_view name, std::string_view bytes) const;
    Result<std::string> load_bytes(std::string_view name, std::size_t value_size) const;

    std::filesystem::path folder_;
    std::string run_;
};

}  // namespace parlour::train
