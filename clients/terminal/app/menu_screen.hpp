#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/choice_list.hpp"
#include "clients/terminal/kit/key_hints.hpp"
#include "clients/terminal/screens/context.hpp"

namespace parlour::terminal {

/// What the pages of the menu share: their frame, their way of reading, and whether the player has left.
class MenuScreen {
public:
    explicit MenuScreen(const Context& context) : context_(context) {}

    const Context& context() const { return context_; }
    Look look() const { return context_.screen.look(); }
    bool has_left() const { return has_left_; }

    void show(std::string_view heading, const Picture& list, const TextLine& note,
              const std::vector<KeyHint>& keys) const;
    /// A click moves the cursor and counts as Enter.
    Key read_key(ChoiceList& list);

    void print(const Picture& picture) const { context_.screen.print(picture); }
    /// None if the player leaves.
    std::optional<std::string> ask(const std::string& prompt);

private:
    const Context& context_;
    bool has_left_ = false;
};

/// A line of a form: its label, and what is chosen.
TextLine form_line(std::string_view label, int label_width, const TextLine& value);
/// A value that Left and Right change.
TextLine between_arrows(const TextLine& value, const Look& look);

}  // namespace parlour::terminal
