#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "clients/core/engines/engine_seats.hpp"
#include "clients/core/notice.hpp"
#include "clients/core/saves/autosave.hpp"
#include "clients/core/state/history.hpp"
#include "clients/core/words/game_traits.hpp"

namespace parlour::errors {
inline constexpr ErrorCode not_your_seat{"not_your_seat"};
}  // namespace parlour::errors

namespace parlour::core {

/// What a session uses of the world outside it.
struct Services {
    EngineSettings engine;
    SavedGames saved_games;
    TimeSource time = steady_time;
    Saving saving = Saving::under_new_name;
};

/// One game as people play it. Actions go in, and every change is saved as it is made.
///
/// It never waits. A client calls `begin_turn` when the seat to move can see the game, and `update` whenever
/// an engine has spoken or a little time has passed. An action that is refused changes nothing.
class GameSession {
public:
    /// `source` is the saved game that the record came from.
    GameSession(const records::Record& record, Seats seats, Services services,
                const std::filesystem::path& source = {});

    const GameType& type() const { return history_.type(); }
    const GameTraits& traits() const { return traits_of(type()); }
    const Referee& game() const { return history_.game(); }
    const Moment& now() const { return history_.now(); }
    const Seats& seats() const { return seats_; }
    const EngineSeats& engines() const { return engines_; }
    /// Each seat's time. Empty in a game without clocks.
    std::vector<Milliseconds> times() const;
    std::optional<Seat> running_clock() const { return clocks_ ? clocks_->running() : std::nullopt; }
    /// Whether there are hands that one person here must not see of another's.
    bool has_secrets() const { return traits().hides_hands && seats_.people().size() > 1; }
    /// Why `undo` would be refused, if it would.
    Result<void> check_undo(std::optional<Seat> whose = {}) const;
    bool can_undo() const { return static_cast<bool>(check_undo()); }
    /// Grows with each change to the game.
    std::uint64_t revision() const { return revision_; }
    /// Grows with each move played.
    std::uint64_t plies_played() const { return plies_played_; }
    /// The game as it stands, with its seats, clocks and variations.
    records::Record record() const;
    std::string record_text() const;
    /// Empty until the game has been saved.
    const std::filesystem::path& saved_file() const { return autosave_.file(); }

    /// Has the engines of these seats started, so that a failure shows before anyone moves.
    void greet_engines(std::vector<Seat> seats);
    /// Starts the clock of the seat to move, and asks a bot for its move. A second call does nothing more.
    void begin_turn();
    /// Acts on what the engines have answered, and on a fallen flag. An error is that of an engine which was
    /// greeted or asked to move.
    Result<void> update();
    /// Ends the game if the running clock has reached zero. `update` does this too.
    void check_flag();
    /// Whether an engine owes an answer that play waits for.
    bool is_waiting() const { return awaited_ && awaited_ != Question::Kind::analysis; }
    /// What has happened since the last call.
    std::vector<Notice> take_notices();

    // What the person in a seat may do.
    Result<void> play(Seat seat, std::string_view move);
    Result<void> resign(Seat seat);
    /// It accepts an offer that stands. A bot thinks, and then accepts unless it is ahead.
    Result<void> offer_draw(Seat seat);
    Result<void> answer_draw(Seat seat, bool accepts);
    /// The hint comes as a notice.
    Result<void> ask_hint(Seat seat);
    /// The lines are the engines' `progress`, until the game changes or `stop_analysis` is called.
    Result<void> analyse(Seat seat);
    void stop_analysis();
    bool is_analysing() const { return awaited_ == Question::Kind::analysis; }

    /// To the last turn of that seat, or of any person. The clocks go back too. A finished game keeps its
    /// file, and a try that goes otherwise gets another.
    Result<void> undo(std::optional<Seat> whose = {});
    Result<void> redo();
    Result<void> set_level(Level level);
    Result<void> set_name(Seat seat, std::string_view name);
    /// Goes on from another record of this kind, with the same people and bots if it has as many seats.
    void load(const records::Record& record);
    /// Saves the game as it stands, and says whether it did. One in which no person has moved is not kept.
    bool keep(Durability durability = Durability::cached);

    /// What a finished game that has been kept did to its one person's rating, or why nothing. Empty if it
    /// was no such game.
    std::string rating_news(bool is_ascii) const;

private:
    void open(const records::Record& record);
    Result<void> check_person(Seat seat) const;
    Result<void> check_turn(Seat seat);
    void ask(Question question);
    Result<void> take_answer(Question::Kind kind, const Result<Answer>& answer);
    void give_hint(const Answer& answer);
    void weigh_draw_offer(int bots_score);
    Result<void> make_move(std::string_view move);
    Result<void> amend(const std::function<Result<void>(Referee&)>& change);

    /// A game in which help was taken counts for no rating.
    void take_aid(std::string_view kind);
    void reset_clocks();
    void note_change();
    void tell(Notice::Kind kind, std::string text) { notices_.push_back({kind, std::move(text)}); }

    Services services_;
    Seats seats_;
    History history_;
    EngineSeats engines_;
    Autosave autosave_;
    records::Details details_;
    std::optional<Clocks> clocks_;
    Milliseconds updated_at_{0};

    /// The kind of question that is open, the seat whose engine has it, and the seats yet to be greeted.
    std::optional<Question::Kind> awaited_;
    Seat asked_seat_ = Seat::p1;
    std::vector<Seat> ungreeted_;

    std::vector<Notice> notices_;
    std::set<std::string_view> bars_told_;
    bool is_worth_keeping_ = false;
    bool saving_has_failed_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t plies_played_ = 0;
};

}  // namespace parlour::core
