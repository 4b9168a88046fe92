#pragma once

#include "search/concepts.hpp"

namespace parlour::search {

/// The nodes that a position's moves lead to. Each is made when it is asked for, since most never are.
template <typename Evaluator>
class LazyChildren {
public:
    using Position = typename Evaluator::Position;
    using Move = typename Position::Move;

    explicit LazyChildren(const Position& parent) : parent_(parent) {}

    const Position& parent() const { return parent_; }
    Node<Position> after(Move move) const { return Node<Position>::of(parent_.after(move)); }
    int urgency_of(Move move) const { return Evaluator::urgency_in(parent_)(move); }

private:
    const Position& parent_;
};

template <typename Evaluator>
struct ChildrenFor {
    using Type = LazyChildren<Evaluator>;
};

template <HasFewMoves Evaluator>
struct ChildrenFor<Evaluator> {
    using Type = typename Evaluator::Children;
};

}  // namespace parlour::search
