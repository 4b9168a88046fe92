#pragma once

#include <filesystem>
#include <vector>

#include "records/reader.hpp"
#include "system/files.hpp"

namespace parlour::records {

/// Every game, of which there is at least one; or the first error.
inline Result<std::vector<Record>> read_records(std::string_view bytes, std::string_view name) {
    Result<std::vector<Record>> records = std::vector<Record>();
    for_each_record(bytes, name, [&records](Result<Record> record) {
        if (records && record) {
            records->push_back(*std::move(record));
        } else if (records) {
            records = record.error();
        }
    });
    return records;
}

inline Result<std::vector<Record>> load_records(const std::filesystem::path& path) {
    const auto bytes = read_file(path);
    return bytes ? read_records(*bytes, path.string()) : bytes.error();
}

}  // namespace parlour::records
