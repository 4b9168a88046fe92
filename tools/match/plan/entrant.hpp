#pragma once

#include <array>
#include <chrono>
#include <cstdint>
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

/// The usual margin with a move time, since an engine that thinks for just that long answers a moment after.
inline constexpr Milliseconds move_time_margin(250);

struct Limits {
    std::optional<TimeControl> clock;
    std::optional<Milliseconds> move_time;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> depth;
    /// How far past its clock or move time an engine may answer.
    Milliseconds margin{};
    /// The longest wait for an answer wherever no clock or move time runs, starting up included.
    Milliseconds timeout = std::chrono::seconds(60);

    bool is_timed() const { return clock || move_time; }
    bool ends_a_search() const { return is_timed() || nodes || depth; }
};

/// A value for one of an engine's options.
struct Setting {
    std::string name;
    std::string value;
};

/// An engine as it is entered in a match.
struct Entrant {
    /// If empty, the engine's own `id name` is taken.
    std::string name;
    protocol::Endpoint endpoint;
    Proto proto = Proto::uci;
    std::vector<Setting> options;
    bool is_told_legal_moves = false;
    Limits limits;

    /// The value given to that option, whose name may be in any case.
    std::optional<std::string> option(std::string_view option_name) const;
    /// Its name or, until it has one, its command or address.
    std::string label() const;
};

}  // namespace parlour::match
