#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "search/units.hpp"

namespace parlour::search {

/// A move below its rank in one word, so that the better of two is the larger. Zero is no move.
struct RankedMove {
    static constexpr int first = 0xFFFF;
    static constexpr int urgent = 0xC000;
    static constexpr int killer = 0xA000;
    /// A quiet move's history is added to this.
    static constexpr int quiet = 0x4000;

    std::uint32_t bits = 0;

    static constexpr RankedMove of(MoveCode code, int rank) {
        return {static_cast<std::uint32_t>(rank) << 16 | code};
    }

    explicit constexpr operator bool() const { return bits != 0; }
    constexpr MoveCode code() const { return static_cast<MoveCode>(bits); }
    constexpr int rank() const { return static_cast<int>(bits >> 16); }
};

/// Gives up its moves from the best down. Most nodes end after one or two, so nothing is sorted: each is
/// found by one pass of vector code, which has no branch to mispredict.
template <std::size_t Capacity>
class RankedMoves {
public:
    static constexpr std::size_t lanes = 8;
    using Block [[gnu::vector_size(lanes * sizeof(std::uint32_t))]] = std::uint32_t;

    // NOLINTNEXTLINE(modernize-use-equals-default): a defaulted constructor lets `{}` zero every move.
    RankedMoves() {}

    /// `rank` makes a `RankedMove` of each, or none to leave it out.
    template <typename Moves, typename Rank>
    void fill(const Moves& moves, Rank rank) {
        size_ = moves.size();
        for (std::size_t index = 0; index < size_; ++index) {
            moves_[index] = rank(moves[index]).bits;
        }
        std::memset(&moves_[size_], 0, sizeof(Block));
        find_next();
    }

    /// With the bits of a `RankedMove` in each lane.
    void fill(const Block& moves)
        requires(Capacity <= lanes)
    {
        std::memcpy(moves_.data(), &moves, sizeof moves);
        find_next();
    }

    /// Not to be called again once it has given none.
    RankedMove next() {
        const RankedMove move{next_};
        find_next();
        return move;
    }

private:
    /// A move ahead, so that it is ready when the search comes back for it.
    void find_next() {
        // Less the last move, those below it wrap round to the top, and the padding comes next.
        Block best = Block{} - next_;
        for (std::size_t start = 0; start < (Capacity <= lanes ? 1 : size_); start += lanes) {
            Block block;
            std::memcpy(&block, &moves_[start], sizeof block);
            keep_larger(best, block - next_);
        }
        keep_larger(best, __builtin_shufflevector(best, best, 4, 5, 6, 7, 0, 1, 2, 3));
        keep_larger(best, __builtin_shufflevector(best, best, 2, 3, 0, 1, 6, 7, 4, 5));
        keep_larger(best, __builtin_shufflevector(best, best, 1, 0, 3, 2, 5, 4, 7, 6));
        next_ += best[0];
    }

    static void keep_larger(Block& kept, const Block& other) { kept = kept > other ? kept : other; }

    std::size_t size_ = 0;
    std::uint32_t next_ = 0;
    std::array<std::uint32_t, Capacity + lanes> moves_;
};

}  // namespace parlour::search
