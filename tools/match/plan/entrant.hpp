#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/commands.hpp"
#include "protocol/link/endpoint.hpp"

namespace parlour::match {

using protocol::Milliseconds;

enum class Proto : std::uint8_t { uci, ugi, aalina, sanmill };
inline constexpr auto proto_names = std::to_array<std::string_view>({"uci", "ugi", "aalina", "sanmill"});

struct TimeControl {
    /// The time is given again after this many moves; 0 for never.
    int moves = 0;
    Milliseconds time{};
    Milliseconds increment{};
};

/// The longest of any wait that is given in milliseconds: more than a day.
inline constexpr int most_milliseconds = 100'000'000;

/// An engine that thinks for exactly its move time answers a moment later, so it gets this margin.
inline constexpr Milliseconds move_time_margin(250);

/// Waits that were given a length of their own. The others last for `Limits::timeout`.
struct HandshakeTimeouts {
    /// For `uciok`.
    std::optional<Milliseconds> greeting;
    /// For `readyok`, after the options and after `ucinewgame`.
    std::optional<Milliseconds> options;
    std::optional<Milliseconds> new_game;
};

struct Limits {
    std::optional<TimeControl> clock;
    std::optional<Milliseconds> move_time;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> depth;
    /// How far past its clock or move time an engine may answer.
    Milliseconds margin{};
    /// The longest wait for an answer wherever no clock or move time runs, starting up included.
    Milliseconds timeout = std::chrono::seconds(60);
    HandshakeTimeouts handshake;

    bool is_timed() const { return clock || move_time; }
    bool ends_a_search() const { return is_timed() || nodes || depth; }
};

/// The option that names an engine's folder of endgame tables.
inline constexpr std::string_view table_path_option = "TablePath";

/// A value for one of an engine's options.
struct EngineOption {
    std::string name;
    std::string value;
};

struct EndgameTables {
    /// Empty if the engine is to use none.
    std::filesystem::path folder;
    /// What `describe_tables` said of the folder when the run began.
    std::string description;
};

/// An engine as it is entered in a match.
struct Entrant {
    /// If empty, the engine's own `id name` is taken.
    std::string name;
    protocol::Endpoint endpoint;
    Proto proto = Proto::uci;
    std::vector<EngineOption> options;
    bool is_told_legal_moves = false;
    Limits limits;
    /// Sent as they are, before the greeting.
    std::string first_lines;
    bool restarts_each_game = false;
    /// Whether it gives every score from the first seat's side, and not the mover's.
    bool scores_for_first_seat = false;
    /// Known once it has started. None if it has no option for them.
    std::optional<EndgameTables> tables;
    /// Its network, book and ratings, by the options that name them. Known once it has started.
    std::map<std::string, std::filesystem::path> files;

    /// The value given to that option, whose name may be in any case.
    std::optional<std::string> option(std::string_view option_name) const;
    /// Replaces any earlier value.
    void set_option(const EngineOption& setting);
    /// Whether its arguments or first lines set that option.
    bool is_started_with(std::string_view option_name) const;
    /// Its name or, until it has one, its command or address.
    std::string label() const;
};

}  // namespace parlour::match
