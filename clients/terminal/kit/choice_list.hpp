#pragma once

#include <string>
#include <vector>

#include "clients/terminal/kit/keys.hpp"
#include "clients/terminal/kit/picture.hpp"

namespace parlour::terminal {

/// A cursor on a numbered list. A row's click target is its index.
class ChoiceList {
public:
    /// More entries than `window` are counted rather than shown.
    explicit ChoiceList(int size, int window = 8) : size_(size), window_(window) {}

    /// Moves the cursor, and says whether the key is one that does.
    bool press(const Key& key);
    void move_to(int index) { at_ = index; }
    int at() const { return at_; }

    /// The rows that it would like.
    int height() const { return size_ > window_ ? window_ + 1 : size_; }
    /// The entries around the cursor, with a count of those that `rows` leaves out.
    Picture draw(const std::vector<TextLine>& entries, const Look& look, int rows) const;

private:
    bool jump(int digit, int digit_before);

    int size_;
    int window_;
    int at_ = 0;
    int last_digit_ = 0;
};

}  // namespace parlour::terminal
