#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "system/workers.hpp"
#include "tools/train/course.hpp"

namespace parlour::train {

struct BookOrder {
    int positions = 0;
    /// For each of them.
    search::Nodes nodes = 0;
};

enum class Product : std::uint8_t { network, book, policy };
inline constexpr auto product_names = std::to_array<std::string_view>({"network", "book", "policy"});

/// What can be made for one game, and the settings that made what is built in.
struct Syllabus {
    std::string_view game;
    Course course;
    BookOrder book_order;
    /// In the last round of fitting.
    int policy_hands = 0;
    /// Each returns the bytes of a file, and is null if the game has no such thing.
    Result<std::string> (*train_network)(const Course& course, const Workers& workers) = nullptr;
    std::string (*write_book)(const BookOrder& order, const Workers& workers) = nullptr;
    std::string (*fit_policy)(int hands, const Workers& workers) = nullptr;

    bool offers(Product product) const;
    Result<std::string> make(Product product, const Workers& workers) const;
};

Syllabus merrills_syllabus();
Syllabus oware_syllabus();
Syllabus dominoes_syllabus();

/// Of a game that offers that product.
Result<Syllabus> find_syllabus(std::string_view game, Product product);

}  // namespace parlour::train
