#pragma once

#include <optional>

#include "clients/terminal/screens/frontend.hpp"

namespace parlour::terminal {

/// Prints what is new, and reads a line.
class LineFrontend final : public Frontend {
public:
    LineFrontend(GameUi& ui, Keyboard& keyboard, const ClientOptions& options)
        : Frontend(ui, keyboard, options) {}

    void attend() override;
    bool attend_ending(bool is_expected) override;
    void show_waiting() override;
    void show_ply() override;
    bool show_interlude() override;
    void hand_over(const std::string& name) override;

    /// The last picture of a finished game, and its result, with room left for so many more rows. They are
    /// printed once.
    void show_ending(int spare_rows);

private:
    Keyboard::Heard overhear(Milliseconds limit) override { return keyboard().overhear_lines(limit); }
    void show_progress(const std::string& text) override;
    bool confirm(const std::string& question) override;

    /// Whether each picture starts a clean screen, rather than following the last.
    bool clears() const;
    /// What goes above a picture: the title on a clean screen, and otherwise the banner, once.
    Picture heading(bool is_clean);
    Picture story() const;
    TextLine prompt() const;
    void print_game(int spare_rows, bool is_clean);
    /// Waits for Enter. A line with more in it is kept for the next prompt.
    void pause(const std::string& prompt);

    std::optional<std::uint64_t> printed_revision_;
    std::optional<std::uint64_t> ending_revision_;
    /// Whether the moves before the last are on the screen already.
    bool is_following_ = false;
    bool has_greeted_ = false;
    /// Whether the player has typed anything yet.
    bool has_heard_ = false;
};

}  // namespace parlour::terminal
