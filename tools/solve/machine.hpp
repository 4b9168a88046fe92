#pragma once

#include <filesystem>
#include <string>

namespace parlour::solve {

/// In bytes, on the disk of a folder that exists.
double free_disk(const std::filesystem::path& folder);

/// Such as `2.4 GB` and `12 min`.
std::string size_text(double bytes);
std::string time_text(double seconds);

}  // namespace parlour::solve
