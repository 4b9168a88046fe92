#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "clients/terminal/kit/screen.hpp"
#include "clients/terminal/play/autosave.hpp"
#include "clients/terminal/play/engines.hpp"
#include "clients/terminal/play/timeline.hpp"
#include "clients/terminal/view.hpp"
#include "records/record.hpp"

namespace parlour::terminal {

/// What a sitting is given.
struct Surroundings {
    const View& view;
    Screen& screen;
    Engines& engines;
    Result<std::filesystem::path> state_folder;
};

/// One game in play, with all that a command can do to it. Every change is saved as it is made. It reads and
/// draws nothing: a front does that, from its scene, its notes and its requests.
class Sitting {
public:
    /// What commands ask of the front.
    struct Requests {
        bool is_picking = false;
        bool wants_board = false;
        bool wants_to_quit = false;
        /// A hint, for the cursor to go to.
        std::optional<std::string> suggestion;
        /// A typed move that waits for the answer to a question.
        std::optional<Reading> half_move;
    };

    Sitting(Surroundings surroundings, records::Record record, Company company);

    const View& view() const { return surroundings_.view; }
    Screen& screen() const { return surroundings_.screen; }
    Engines& engines() const { return surroundings_.engines; }
    const Referee& game() const { return *now_.game; }
    const Company& company() const { return company_; }
    Autosave& autosave() { return autosave_; }
    Requests& requests() { return requests_; }
    Scene scene() const;
    /// Grows with each change to the game.
    std::uint64_t revision() const { return revision_; }
    /// Grows with each move played.
    std::uint64_t plies_played() const { return plies_played_; }
    Seat viewer() const { return viewer_; }
    void set_viewer(Seat seat) { viewer_ = seat; }

    Result<void> play(std::string_view move);
    /// Changes the game other than by a move. A refusal is said, and gives false.
    bool amend(const std::function<Result<void>(Referee&)>& change);
    void undo();
    void redo();
    /// A failure leaves the game as it was.
    Result<void> load(const std::string& file);
    std::string record_text() const;
    void set_level(Level level);
    void toggle(bool Look::*setting, std::string_view name);
    /// From a fresh search at that seat's level. A failure is said.
    std::optional<int> score_for(Seat seat);
    /// Saves the game as it stands, and says whether that worked. A game that has not begun is not kept.
    bool keep(Durability durability = Durability::cached);

    void say(const Picture& picture) { notes_.append(picture); }
    void say(const Line& line) { notes_.add_wrapped(line, scene().width()); }
    void say(const Error& error);
    /// What has been said since the last call.
    Picture take_notes();

private:
    void begin(records::Record record);
    void go_to(Moment moment);

    Surroundings surroundings_;
    const GameType& type_;
    Company company_;
    Seat viewer_;
    records::Details details_;
    Moment now_;
    History history_;
    Autosave autosave_;
    Requests requests_;
    Picture notes_;
    /// Why the history begins where it does, and the reasons that have been given unasked.
    std::string undo_bar_;
    std::set<std::string> bars_told_;
    bool saving_has_failed_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t plies_played_ = 0;
};

}  // namespace parlour::terminal
