#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace parlour::search {

/// Compares the moves at the root. Most of a result is the luck of the world, so moves are tried in the same
/// worlds, and two are compared only over those in which both were.
class Race {
public:
    struct Trial {
        std::size_t move;
        int worth;
        int score;
    };

    /// Moves are numbered from 0, and the lower wins a tie.
    explicit Race(std::size_t moves) : moves_(moves), duels_(moves * moves), scores_(moves), worths_(moves) {}

    /// The results in one world.
    void record(std::span<const Trial> trials);
    /// Starts each move with a sum of worths that was not sampled, as if from so many worlds.
    void presume(std::span<const std::int64_t> worths, int worlds);
    /// Adds another race's results to this one's, and empties it.
    void absorb(Race& other);

    std::int64_t worlds() const { return worlds_; }
    /// The best first.
    std::vector<std::size_t> ranking() const;
    /// The leader, and the moves that are behind it by no more than luck could explain.
    std::vector<std::size_t> contenders() const;
    /// The leader's mean score, and for another move that less its mean shortfall.
    int score(std::size_t move) const;
    /// The same for its worth, with what was presumed.
    int worth(std::size_t move) const;

private:
    /// Sums over the worlds in which a move and a rival were both tried.
    struct Duel {
        std::int64_t worlds = 0;
        std::int64_t gap = 0;
        std::int64_t squared_gap = 0;
        std::int64_t score_gap = 0;
    };

    const Duel& duel(std::size_t one, std::size_t rival) const { return duels_[one * moves_ + rival]; }
    std::size_t leader() const;

    std::size_t moves_;
    std::int64_t worlds_ = 0;
    std::vector<Duel> duels_;
    std::vector<std::int64_t> scores_;
    std::vector<std::int64_t> worths_;
    int presumed_worlds_ = 0;
};

}  // namespace parlour::search
