#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"
#include "system/workers.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::dominoes {

/// Policy iteration: in each round the network plays under all the fitted rules, and learns what each of its
/// plays would have gained over the others. Returns the bytes of its file.
Result<std::string> train_network(const train::TrainingOptions& options, const Workers& workers);

bool is_network_file(const std::filesystem::path& file);

}  // namespace parlour::dominoes
