#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/frontend.hpp"

namespace parlour::terminal {

/// Fills the window, and draws it again for every key.
class KeyFrontend final : public Frontend {
public:
    KeyFrontend(GameUi& ui, Keyboard& keyboard, const ClientOptions& options)
        : Frontend(ui, keyboard, options) {}

    void attend() override;
    bool attend_ending(bool is_expected) override;
    void show_waiting() override { show_progress(progress_text()); }
    void show_ply() override;
    bool show_interlude() override;
    void hand_over(const std::string& name) override;

private:
    Keyboard::Heard overhear(Milliseconds limit) override { return keyboard().overhear_keys(limit); }
    void show_progress(const std::string& text) override {
        show_game({TextLine(text, styles::faint)}, {{"q", "quit"}});
    }
    bool confirm(const std::string& question) override;

    /// With the picker, if this is the turn that it was made for.
    void show_game(const Picture& last_words, std::vector<KeyHint> keys);
    void show_choice();
    TextLine title() const;
    Picture clocks() const { return clock_row(ui().scene(), session().times()); }
    /// Takes what has been said, and pages through it if it will not fit under the game.
    void gather_notes();
    /// Gives a `redraw` whenever a clock or the analysis may have changed.
    Key next_key();
    void act_on(const Key& key);
    void react(const Reaction& reaction);
    /// None if it is given up.
    std::optional<std::string> read_command(const TextLine& prompt);
    void type_command();
    void heed_any_key(const Key& key);

    std::unique_ptr<Picker> picker_;
    std::optional<std::uint64_t> picker_revision_;
    /// They stay until the player's next key.
    Picture notes_;
    bool is_analysing_ = false;
    std::optional<std::uint64_t> analysed_revision_;
};

}  // namespace parlour::terminal
