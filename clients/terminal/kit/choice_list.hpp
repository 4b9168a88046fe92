#pragma once

#include <string>
#include <vector>

#include "clients/terminal/kit/keys.hpp"
#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A cursor on a numbered list. A row's click target is its index.
class ChoiceList {
public:
    /// More entries than this are counted rather than shown.
    static constexpr int window = 8;

    explicit ChoiceList(int size) : size_(size) {}

    /// Moves the cursor, and says whether the key is one that does.
    bool press(const Key& key);
    void move_to(int index) { at_ = index; }
    int at() const { return at_; }

    /// The rows that it would like.
    int height() const { return size_ > window ? window + 1 : size_; }
    /// The entries around the cursor, with a count of those that `rows` leaves out.
    Picture draw(const std::vector<Line>& entries, const Look& look, int rows) const;

private:
    bool jump(int digit, int digit_before);

    int size_;
    int at_ = 0;
    int last_digit_ = 0;
};

}  // namespace parlour::terminal
