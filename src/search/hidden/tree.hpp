#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
#include <span>

#include "base/fixed_point.hpp"
#include "search/hidden/world.hpp"

namespace parlour::search {

/// Trees of information sets, in borrowed memory. A node is all that one player can see when choosing, so
/// what is learned there cannot depend on the guess. Once the memory is full they grow no more.
template <typename Move>
class InformationTrees {
public:
    struct Node;

    struct Edge {
        Candidate<Move> option;
        std::int64_t visits = 0;
        std::int64_t worth = 0;
        /// The same player's next choices.
        Node* next = nullptr;
    };

    struct Node {
        std::uint64_t information;
        /// Nodes with one parent form a binary tree on the bits of their keys, so no table needs clearing.
        std::array<Node*, 2> siblings{};
        /// None until the node has been reached often enough for its results to beat the usual move.
        std::span<Edge> edges;
        std::int64_t visits = 0;
        std::int64_t worth = 0;
        /// The sum of the results' distances from their mean, which sets the scale of exploration.
        std::int64_t spread = 0;

        void record(int result) {
            worth += result;
            ++visits;
            spread += std::abs(result - worth / visits);
        }

        /// PUCT, with each mean drawn towards the node's while it rests on few results.
        Edge& select() const {
            constexpr std::int64_t doubt = 8;
            constexpr std::int64_t exploration = 2;
            const std::int64_t mean = worth / visits;
            const std::int64_t urge = exploration * (spread / visits + 1) * square_root(visits);
            Edge* best = edges.data();
            std::int64_t best_value = std::numeric_limits<std::int64_t>::min();
            for (Edge& edge : edges) {
                // The floor keeps a move that the policy dislikes from being lost for ever.
                const std::int64_t bonus = urge * (edge.option.chance + certain / 64) / certain;
                const std::int64_t value = (edge.worth + doubt * mean + bonus) / (edge.visits + doubt);
                if (value > best_value) {
                    best = &edge;
                    best_value = value;
                }
            }
            return *best;
        }
    };

    explicit InformationTrees(std::span<std::byte> memory) : free_(memory.data()), room_(memory.size()) {}

    /// Finds the node among those that begin at `first`, or adds it if there is room.
    Node* find(Node*& first, std::uint64_t information) {
        Node** link = &first;
        for (std::uint64_t bits = information; *link != nullptr; bits >>= 1) {
            if ((*link)->information == information) {
                return *link;
            }
            link = &(*link)->siblings[bits % 2];
        }
        if (Node* const place = allocate<Node>(1)) {
            *link = std::construct_at(place, Node{information});
        }
        return *link;
    }

    /// Gives a node its edges, if there is room.
    void expand(Node& node, std::span<const Candidate<Move>> options) {
        if (Edge* const edges = allocate<Edge>(options.size())) {
            for (std::size_t index = 0; index < options.size(); ++index) {
                std::construct_at(edges + index, Edge{options[index]});
            }
            node.edges = {edges, options.size()};
        }
    }

private:
    template <typename T>
    T* allocate(std::size_t count) {
        const std::size_t size = count * sizeof(T);
        void* const place = std::align(alignof(T), size, free_, room_);
        if (place != nullptr) {
            free_ = static_cast<std::byte*>(place) + size;
            room_ -= size;
        }
        return static_cast<T*>(place);
    }

    void* free_;
    std::size_t room_;
};

}  // namespace parlour::search
