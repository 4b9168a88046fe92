#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/annotation.hpp"

namespace parlour::core {

/// Every line that has been played or written down from a game's start, with its comments.
class MoveTree {
public:
    using NodeId = std::size_t;
    static constexpr NodeId root = 0;

    struct Node {
        /// Empty at the root.
        std::string move;
        NodeId parent = root;
        /// The one most lately played comes first.
        std::vector<NodeId> children;
        std::vector<std::uint8_t> nags;
        std::string comment;
        /// What is said before the move, where it opens a variation.
        records::Annotation preface;
    };

    /// From a record's main line and annotations.
    MoveTree(std::span<const std::string> moves, const records::Annotations& annotations);

    const Node& operator[](NodeId id) const { return nodes_[id]; }
    std::size_t size() const { return nodes_.size(); }
    void set_comment(NodeId id, std::string comment) { nodes_[id].comment = std::move(comment); }

    std::optional<NodeId> find_child(NodeId parent, std::string_view move) const;
    /// The node for a move, which is added if it is new, and becomes its parent's first child.
    NodeId follow(NodeId parent, std::string_view move);
    /// From the root's child down to that node.
    std::vector<NodeId> path_to(NodeId id) const;
    /// From that node on, along first children.
    NodeId end_of_line(NodeId id) const;

    /// For a record whose main line ends at that node. Every other line is a variation.
    records::Annotations annotations(NodeId last) const;
    /// Whether every move and comment of another tree is here too. The times of moves may differ.
    bool includes(const MoveTree& other) const;

private:
    NodeId add_child(NodeId parent, std::string_view move);
    void add_line(NodeId start, std::span<const std::string> moves, const records::Annotations& annotations);
    /// From that node on, along first children.
    records::Variation variation_from(NodeId first) const;
    records::Annotation annotation_of(NodeId id, bool lists_siblings) const;

    std::vector<Node> nodes_;
};

}  // namespace parlour::core
