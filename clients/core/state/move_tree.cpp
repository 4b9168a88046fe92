#include "clients/core/state/move_tree.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "clients/core/state/clock_notes.hpp"

namespace parlour::core {
namespace {

/// A record may reach one move by two lines, and say something in each.
void merge_remarks(std::vector<std::uint8_t>& nags, std::string& comment, const records::Annotation& more) {
    for (const std::uint8_t nag : more.nags) {
        if (std::ranges::count(nags, nag) == 0) {
            nags.push_back(nag);
        }
    }
    if (!more.comment.empty() && more.comment != comment) {
        comment += (comment.empty() ? "" : " ") + more.comment;
    }
}

std::string remarks_of(const MoveTree::Node& node) {
    return node.preface.comment + ' ' + without_time(node.comment) + ' ';
}

void drop_empty(records::Annotations& annotations) {
    std::erase_if(annotations, [](const auto& entry) { return entry.second == records::Annotation(); });
}

}  // namespace

MoveTree::MoveTree(std::span<const std::string> moves, const records::Annotations& annotations) : nodes_(1) {
    add_line(root, moves, annotations);
    if (const auto opening = annotations.find(0); opening != annotations.end()) {
        merge_remarks(nodes_[root].nags, nodes_[root].comment, opening->second);
    }
}

std::optional<MoveTree::NodeId> MoveTree::find_child(NodeId parent, std::string_view move) const {
    const std::vector<NodeId>& children = nodes_[parent].children;
    const auto found =
        std::ranges::find_if(children, [&](NodeId child) { return nodes_[child].move == move; });
    return found == children.end() ? std::nullopt : std::optional(*found);
}

MoveTree::NodeId MoveTree::follow(NodeId parent, std::string_view move) {
    const NodeId child = add_child(parent, move);
    std::vector<NodeId>& children = nodes_[parent].children;
    const auto place = std::ranges::find(children, child);
    std::rotate(children.begin(), place, place + 1);
    return child;
}

std::vector<MoveTree::NodeId> MoveTree::path_to(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != root; id = nodes_[id].parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

MoveTree::NodeId MoveTree::end_of_line(NodeId id) const {
    while (!nodes_[id].children.empty()) {
        id = nodes_[id].children.front();
    }
    return id;
}

records::Annotations MoveTree::annotations(NodeId last) const {
    records::Annotations all{{0, annotation_of(root, false)}};
    for (const NodeId id : path_to(last)) {
        // A main line has no place for a preface but after the move before.
        records::Annotation& before = all.rbegin()->second;
        merge_remarks(before.nags, before.comment, nodes_[id].preface);
        all.emplace(all.size(), annotation_of(id, true));
    }
    // PGN can go on from a line's end only by a variation that repeats its last move.
    std::vector<records::Variation> onward;
    for (const NodeId child : nodes_[last].children) {
        onward.push_back(variation_from(child));
    }
    if (last != root) {
        for (records::Variation& line : onward) {
            line.moves.insert(line.moves.begin(), nodes_[last].move);
            records::Annotations shifted;
            for (auto& [ply, annotation] : line.annotations) {
                shifted.emplace(ply + 1, std::move(annotation));
            }
            line.annotations = std::move(shifted);
        }
    }
    std::ranges::move(onward, std::back_inserter(all.rbegin()->second.variations));
    drop_empty(all);
    return all;
}

bool MoveTree::includes(const MoveTree& other) const {
    // A parent is always added before its children, so its match is known by the time that they need it.
    std::vector<NodeId> matches{root};
    for (const Node& node : std::span(other.nodes_).subspan(1)) {
        const auto match = find_child(matches[node.parent], node.move);
        if (!match) {
            return false;
        }
        matches.push_back(*match);
    }
    std::string said;
    for (const Node& node : nodes_) {
        said += remarks_of(node);
    }
    return std::ranges::all_of(other.nodes_, [&said](const Node& node) {
        const auto is_said = [&said](std::string_view word) { return said.find(word) != std::string::npos; };
        const std::string text = remarks_of(node);
        return std::ranges::all_of(split_words(text), is_said);
    });
}

MoveTree::NodeId MoveTree::add_child(NodeId parent, std::string_view move) {
    if (const auto known = find_child(parent, move)) {
        return *known;
    }
    nodes_[parent].children.push_back(nodes_.size());
    nodes_.push_back({std::string(move), parent});
    return nodes_.size() - 1;
}

void MoveTree::add_line(NodeId start, std::span<const std::string> moves,
                        const records::Annotations& annotations) {
    std::vector<NodeId> line{start};
    for (const std::string& move : moves) {
        line.push_back(add_child(line.back(), move));
    }
    for (const auto& [ply, annotation] : annotations) {
        if (ply >= line.size()) {
            break;
        }
        if (ply > 0) {
            merge_remarks(nodes_[line[ply]].nags, nodes_[line[ply]].comment, annotation);
        }
        const NodeId fork = line[ply == 0 ? 0 : ply - 1];
        for (const records::Variation& variation : annotation.variations) {
            add_line(fork, variation.moves, variation.annotations);
            if (const auto opening = variation.annotations.find(0); opening != variation.annotations.end()) {
                records::Annotation& preface = nodes_[add_child(fork, variation.moves.front())].preface;
                merge_remarks(preface.nags, preface.comment, opening->second);
            }
        }
    }
}

records::Variation MoveTree::variation_from(NodeId first) const {
    records::Variation line{{nodes_[first].move},
                            {{0, nodes_[first].preface}, {1, annotation_of(first, false)}}};
    for (NodeId id = first; !nodes_[id].children.empty();) {
        id = nodes_[id].children.front();
        records::Annotation& before = line.annotations[line.moves.size()];
        merge_remarks(before.nags, before.comment, nodes_[id].preface);
        line.moves.push_back(nodes_[id].move);
        line.annotations.emplace(line.moves.size(), annotation_of(id, true));
    }
    drop_empty(line.annotations);
    return line;
}

records::Annotation MoveTree::annotation_of(NodeId id, bool lists_siblings) const {
    records::Annotation annotation{nodes_[id].nags, nodes_[id].comment};
    for (const NodeId sibling : nodes_[nodes_[id].parent].children) {
        if (lists_siblings && sibling != id) {
            annotation.variations.push_back(variation_from(sibling));
        }
    }
    return annotation;
}

}  // namespace parlour::core
