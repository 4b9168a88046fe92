#pragma once

#include <filesystem>
#include <vector>

#include "base/files.hpp"
#include "records/collector.hpp"
#include "records/reader.hpp"

namespace parlour::records {

/// Every game, of which there is at least one; or the first error.
inline Result<std::vector<Record>> read_records(std::string_view bytes, std::string_view name) {
    Collector<Record> records;
    for_each_record(bytes, name, std::ref(records));
    return records.take();
}

inline Result<std::vector<Record>> load_records(const std::filesystem::path& path) {
    const auto bytes = read_file(path);
    return bytes ? read_records(*bytes, path.string()) : bytes.error();
}

}  // namespace parlour::records
