#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {

struct Request {
    /// If it is not empty, this is all that was asked for.
    std::string help;
    Product product = Product::network;
    TrainingRecipe recipe{};
    int threads = 1;
    std::filesystem::path output;
};

/// The words after the program's name.
Result<Request> read_command_line(const std::vector<std::string>& words);

}  // namespace parlour::train
