#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "clients/core/state/clocks.hpp"
#include "clients/core/state/seats.hpp"
#include "clients/terminal/join/web_socket.hpp"
#include "games/outcome.hpp"
#include "games/setup.hpp"

namespace parlour::terminal {

/// What a server last said of its table. All its text is printable.
struct RemoteView {
    std::string game;
    Rules rules;
    /// The words that follow `position` in the protocol.
    std::string position;
    core::Seats seats{{}, false};
    Seat own_seat = Seat::p1;
    std::int64_t revision = 0;
    bool is_full = false;
    bool may_move = false;
    /// Empty until the game is over.
    std::vector<int> places;
    /// The last moves in words, any notices, and how the game ended.
    std::vector<std::string> news;

    std::vector<core::Milliseconds> clocks;
    std::optional<Seat> running;
    core::Milliseconds heard_at{0};

    /// `draw`, `undo` or `rematch`, if another seat has asked for it; and if this one has.
    std::string asked_of_me;
    std::string asked_by_me;
    /// The verbs that would not be refused.
    std::vector<std::string> verbs;
    bool is_thinking = false;
    std::string hint;
};

/// A seat at a table of `parlour-web`. It comes back by itself after a lost connection.
class RemoteTable {
public:
    /// The token by which that server knows this terminal is kept in the state folder, so that the same link
    /// leads back to the seat.
    static Result<RemoteTable> join(std::string_view link, const std::string& name,
                                    const std::filesystem::path& state_folder);

    const RemoteView& view() const { return view_; }
    /// Grows with each change to the view.
    std::uint64_t version() const { return version_; }
    bool is_online() const { return socket_ != nullptr; }

    /// Takes what the server says in that time. An error means that the seat is lost.
    Result<void> listen(core::Milliseconds limit);
    /// `move`, `resign`, `draw`, `undo`, `rematch`, `decline` or `hint`, about the game at that revision.
    Result<void> act(const std::string& verb, std::int64_t revision, const std::string& move = {});

private:
    RemoteTable() = default;

    /// At the rematch, if there is one, and over a new connection, if need be.
    Result<nlohmann::json> sit();
    Result<void> connect();
    /// Waits for the answer. A failure of the connection is `cannot_connect`.
    Result<nlohmann::json> ask(nlohmann::json request);
    /// Gives any message but a view.
    Result<nlohmann::json> hear(core::Milliseconds limit);
    void take_view(const nlohmann::json& view);

    protocol::Url url_;
    std::filesystem::path token_file_;
    std::string table_;
    std::string next_table_;
    int place_ = 0;
    std::unique_ptr<WebSocket> socket_;
    int last_id_ = 0;
    core::Milliseconds spoke_at_{0};
    RemoteView view_;
    std::string closure_;
    std::uint64_t version_ = 0;
};

}  // namespace parlour::terminal
