#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "clients/terminal/play/framing.hpp"
#include "clients/terminal/play/front.hpp"

namespace parlour::terminal {

/// Fills the window, and draws it again for every key.
class KeyFront final : public Front {
public:
    KeyFront(Sitting& sitting, Keyboard& keyboard, const Options& options)
        : Front(sitting, keyboard, options) {}

    void attend() override;
    void show_waiting() override { show_progress(progress_text({})); }
    void show_ply() override;
    bool show_interlude() override;
    void hand_over(const std::string& side) override;

private:
    Keyboard::Heard overhear(Milliseconds limit) override { return keyboard().overhear_keys(limit); }
    void show_progress(const std::string& text) override {
        show_game({Line(text, styles::faint)}, {{"q", "quit"}});
    }
    bool confirm(const std::string& question) override;

    /// With the picker, if this is the turn that it was made for.
    void show_game(const Picture& last_words, std::vector<KeyHint> keys);
    void show_choice();
    Line title() const;
    /// Waits for a key, and meanwhile keeps the analysis on the screen up to date.
    Key next_key();
    void act_on(const Key& key);
    void react(const Reaction& reaction);
    void type_command();
    void heed_any_key(const Key& key);

    std::unique_ptr<Picker> picker_;
    std::optional<std::uint64_t> picker_revision_;
    /// They stay until the player's next key.
    Picture notes_;
    bool is_analysing_ = false;
    Analysis analysis_;
};

}  // namespace parlour::terminal
