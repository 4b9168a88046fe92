#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "tools/train/syllabus.hpp"

namespace parlour::train {

struct Request {
    enum class Product : std::uint8_t { network, book, policy };

    /// If it is not empty, this is all that was asked for.
    std::string help;
    Product product = Product::network;
    Syllabus syllabus{};
    int threads = 1;
    int policy_hands = 50'000;
    std::filesystem::path output;
};

/// The words after the program's name.
Result<Request> read_command_line(const std::vector<std::string>& words);

}  // namespace parlour::train
