#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>

#include "clients/core/game_session.hpp"
#include "clients/web/server/messages/request.hpp"
#include "clients/web/server/tables/table_store.hpp"

namespace parlour::web {

/// What every table works with.
struct TableServices {
    TableStore& store;
    core::EngineSettings engine;
    core::TimeSource time;
};

/// One game, and the screens that play it. Every change is on the disk before anyone is told of it, and one
/// that cannot be written is taken back.
class Table {
public:
    /// An index of `TableFile::places`.
    using PlaceId = std::size_t;

    /// Something that needs the consent of every other place.
    struct Proposal {
        Verb verb;
        PlaceId by;
        std::set<PlaceId> agreed;
    };

    /// `source` is the saved game that the record came from.
    static Result<std::shared_ptr<Table>> create(const TableServices& services, TableFile file,
                                                 const records::Record& record, const core::Seats& seats,
                                                 const std::filesystem::path& source = {});
    static Result<std::shared_ptr<Table>> restore(const TableServices& services, TableFile file);

    Table(const TableServices& services, TableFile file) : services_(services), file_(std::move(file)) {}

    const TableFile& file() const { return file_; }
    const core::GameSession& session() const { return *session_; }
    /// Grows with each change to anything that a screen shows.
    std::uint64_t version() const { return version_; }
    bool is_full() const;
    bool offers_help() const { return file_.allows_help || session_->seats().people().size() < 2; }
    /// Whose tiles a place sees now. None while a hand waits to be turned up, on a screen that people share.
    std::optional<Seat> viewer_at(PlaceId place) const;
    /// The seat whose move an undo by that place would take back. At a table on one screen, it is anyone's.
    std::optional<Seat> undoer_at(PlaceId place) const;
    Result<void> check_undo(PlaceId place) const;
    bool is_present(PlaceId place) const { return screens_[place] > 0; }
    const std::optional<Proposal>& proposal() const { return proposal_; }
    /// Since the game last changed. A hint is for the seat to move alone.
    const std::vector<core::Notice>& notices() const { return notices_; }
    /// Why nothing more can be done here, once that is so.
    const std::string& closure() const { return closure_; }

    std::optional<PlaceId> place_with_key(std::string_view key) const;
    /// The place that was asked for, or else the visitor's first.
    Result<PlaceId> place_of(const Visitor& visitor, std::optional<int> wanted = {}) const;
    Result<void> take_place(PlaceId place, const Visitor& visitor, const std::string& name);
    /// A screen has come to that place, or with -1, left it.
    void count_screen(PlaceId place, int change);

    /// Carries out any verb of a table's but `rematch`, `look`, `links` and `download`.
    Result<void> act(PlaceId place, const Request& request);
    /// Says whether every place has now asked for one.
    Result<bool> ask_rematch(PlaceId place);
    Result<void> follow_with(const std::string& id);

    /// Lets the clocks and the bots go on. Says whether it should be called again soon.
    bool update();
    /// Keeps the time that the running clock has used.
    void put_away();
    void close(std::string why);

private:
    core::Services session_services(core::Saving saving) const;
    Result<void> load();
    Result<void> carry_out(PlaceId place, const Request& request);
    Result<void> undo(PlaceId place);
    Result<void> decline(PlaceId place);
    bool is_agreed(Verb verb, PlaceId place);
    void begin_turn();
    void hear_session();
    /// Writes the table with these changes to its file, or else goes back to what was last written.
    Result<void> commit(TableFile changed);
    void hand_out_record();
    /// Closes the table if the terminal has taken its saved game up, which must then not get its old file
    /// back.
    bool is_gone();
    core::Milliseconds bots_pause() const;

    const TableServices& services_;
    /// As it was last written.
    TableFile file_;
    std::optional<core::GameSession> session_;
    std::uint64_t written_revision_ = 0;
    std::uint64_t version_ = 0;
    std::array<int, max_seats + 1> screens_{};
    bool is_hand_turned_up_ = false;
    std::optional<Proposal> proposal_;
    std::vector<core::Notice> notices_;
    core::Milliseconds bot_moves_at_{0};
    std::string closure_;
};

}  // namespace parlour::web
