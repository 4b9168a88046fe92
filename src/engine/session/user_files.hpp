#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "players/registry.hpp"
#include "protocol/ratings.hpp"
#include "system/pages.hpp"

// What `EvalFile`, `BookFile` and `RatingsFile` name. Each is read once, when the option is set, and sessions
// that begin with the same options share it.
namespace parlour::engine {

/// A network or a book.
class UserLearntFile {
public:
    enum class Product : bool { network, book };

    /// Refuses a file that is damaged, or not for these rules.
    static Result<std::shared_ptr<const UserLearntFile>> load(const std::string& path, Product product,
                                                              const players::PlayerType& game,
                                                              const RuleSet& rules);

    UserLearntFile(Pages pages, std::size_t size, Product product)
        : pages_(std::move(pages)), size_(size), product_(product) {}

    /// Its contents, which last as long as it does, or why they are not for these rules.
    Result<players::LearntFile> open(const players::PlayerType& game, const RuleSet& rules) const;

private:
    Pages pages_;
    std::size_t size_;
    Product product_;
};

/// The JSON report of a calibration.
struct UserRatings {
    static Result<std::shared_ptr<const UserRatings>> load(const std::string& path, const RuleSet& rules);

    /// The rating that the same strength has among other ratings of the skills.
    int on_scale_of(std::span<const protocol::RatedStep> others, int elo) const;
    Result<void> check_is_for(const RuleSet& played) const;

    std::string game;
    /// As `players::rules_line` has them.
    std::string rules;
    std::vector<protocol::RatedStep> skills;
};

template <typename Contents>
struct FileOption {
    std::string path;
    /// Null for the built-in one.
    std::shared_ptr<const Contents> contents;
};

}  // namespace parlour::engine
