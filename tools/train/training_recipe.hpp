#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "system/workers.hpp"
#include "tools/train/shared/maker.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

struct BookOptions {
    int positions = 0;
    /// For each of them.
    search::Nodes nodes = 0;
    /// Empty for the built-in one.
    std::filesystem::path network;
    /// A folder of endgame tables. A move that they show to be an error is left out. Empty for none.
    std::filesystem::path tables;
};

enum class Product : std::uint8_t { network, prospects, book, samples, policy, chances, ratings, puzzles };
inline constexpr auto product_names = std::to_array<std::string_view>(
    {"network", "prospects", "book", "samples", "policy", "chances", "ratings", "puzzles"});

struct PolicyOptions {
    /// In the last round of fitting.
    int hands = 0;
};

/// What can be made for one game.
struct TrainingRecipe {
    std::string_view game;
    Maker<TrainingOptions> network;
    Maker<TrainingOptions> prospects;
    Maker<BookOptions> book;
    Maker<TrainingOptions> samples;
    Maker<PolicyOptions> policy;
    Maker<StudyOptions> chances;
    Maker<StudyOptions> ratings;
    Maker<StudyOptions> puzzles;
    /// If so, the network takes no rules, tables, searches or files of samples.
    bool has_one_network_for_all_rules = false;
    bool proves_puzzles_by_tables = false;

    /// Makes the product and writes it. It replaces only an earlier one of its kind, for the same game.
    Result<void> write(Product product, const std::filesystem::path& output, const Workers& workers) const;
};

TrainingRecipe merrills_recipe();
TrainingRecipe oware_recipe();
TrainingRecipe dominoes_recipe();

/// Of a game that offers that product.
Result<TrainingRecipe> find_recipe(std::string_view game, Product product);

}  // namespace parlour::train
