#include "engine/command_line.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/flags.hpp"
#include "protocol/link/token.hpp"
#include "protocol/words.hpp"
#include "system/resources.hpp"
#include "system/xdg.hpp"

namespace parlour::engine {
namespace {

using Mode = Invocation::Mode;

constexpr std::string_view usage = R"(Usage: parlour-engine [--game NAME] [--option NAME=VALUE]...
                      [--listen [HOST:]PORT | --connect HOST:PORT] [--token-file F] [bench]

Plays Merrills, Oware and Dominoes over a UCI-style protocol, on standard input and output or on
TCP. Send it `help` for its commands. `bench` searches fixed positions and prints the nodes and
the speed.

  printf 'position startpos moves d6 f4\ngo movetime 1000\n' | parlour-engine
  parlour-engine --game oware --option Level=3 --listen 7654
)";

std::vector<Flag> known_flags() {
    return {
        {"game", "NAME", "the game that each session starts with"},
        {"option", "NAME=VALUE", "an option that each session starts with"},
        {"listen", "[HOST:]PORT", "serve TCP, on 127.0.0.1 unless HOST is given; port 0 picks a free one"},
        {"connect", "HOST:PORT", "relay standard input and output to a daemon"},
        {"token-file", "F", "the secret that clients must give; needed to listen beyond loopback"},
        {"workers", "N", "threads that search at once (the cores)"},
        {"max-hash", "MB", "the largest Hash (16384; on TCP, a sixteenth of the memory)"},
        {"max-memory", "MB", "all sessions' hash tables together (half the memory)"},
        {"table-cache", "MB", "unpacked blocks of endgame tables, for all sessions together (up to 256)"},
        {"max-movetime", "MS", "the longest search; 0 for no limit (on TCP, an hour)"},
        {"max-clients", "N", "clients at once (1024)"},
        {"idle-timeout", "SECONDS", "close a connection that is idle for this long; 0 for never (14400)"},
        {"metrics", "[HOST:]PORT", "serve /healthz and Prometheus's /metrics there, over HTTP"},
        {"log-level", "LEVEL", "error, warning, info, or debug for searches and protocol errors too (info)"}};
}

Result<void> read_mode(Flags& flags, Invocation& invocation) {
    const std::vector<std::string>& words = flags.operands();
    if (!words.empty() && words != std::vector<std::string>{"bench"}) {
        return fail(errors::bad_argument, "the only command is bench, not {}", quote(join(words)));
    }
    invocation.mode = words.empty() ? Mode::stdio : Mode::bench;
    for (const auto& [flag, mode] : {std::pair{"listen", Mode::listen}, {"connect", Mode::connect}}) {
        const std::optional<std::string> text = flags.text(flag);
        if (!text) {
            continue;
        }
        if (std::exchange(invocation.mode, mode) != Mode::stdio) {
            return fail(errors::bad_argument, "give only one of --listen, --connect and bench");
        }
        const auto address = protocol::parse_address(*text);
        if (!address) {
            return address.error().within(fmt::format("--{}", flag));
        }
        invocation.daemon.address = *address;
    }
    return {};
}

Result<void> read_token(Flags& flags, Invocation& invocation) {
    std::optional<std::filesystem::path> file = flags.text("token-file");
    if (!file && invocation.mode == Mode::listen) {
        file = service_credential("parlour.token");
    }
    if (!file) {
        return {};
    }
    if (invocation.mode != Mode::listen && invocation.mode != Mode::connect) {
        return fail(errors::bad_argument, "--token-file needs --listen or --connect");
    }
    const auto token = protocol::read_token_file(*file);
    if (!token) {
        return token.error();
    }
    invocation.daemon.token = *token;
    return {};
}

Result<void> read_watching(Flags& flags, Invocation& invocation) {
    if (invocation.mode != Mode::listen && (flags.has("metrics") || flags.has("log-level"))) {
        return fail(errors::bad_argument, "--metrics and --log-level need --listen");
    }
    if (const std::optional<std::string> text = flags.text("metrics")) {
        const auto address = protocol::parse_address(*text);
        if (!address) {
            return address.error().within("--metrics");
        }
        invocation.daemon.metrics = *address;
    }
    if (const std::optional<std::string> text = flags.text("log-level")) {
        const auto level = find_named<LogLevel>(log_level_names, to_lower(*text));
        if (!level) {
            return fail(errors::bad_argument, "--log-level is one of {}, not {}", join(log_level_names, ", "),
                        quote(*text));
        }
        invocation.daemon.log.level = *level;
    }
    return {};
}

Result<void> read_limits(Flags& flags, Invocation& invocation) {
    constexpr std::size_t hour = 3600;
    const auto number = [&flags](std::string_view flag, std::size_t least, std::size_t otherwise) {
        return static_cast<int>(flags.number<std::size_t>(flag, least, 1'000'000'000).value_or(otherwise));
    };
    const bool is_daemon = invocation.mode == Mode::listen;
    if (is_daemon) {
        invocation.daemon.max_clients = number("max-clients", 1, invocation.daemon.max_clients);
        if (const int seconds = number("idle-timeout", 0, 4 * hour); seconds > 0) {
            invocation.daemon.idle_timeout = std::chrono::seconds(seconds);
        }
    } else if (flags.has("max-clients") || flags.has("idle-timeout")) {
        return fail(errors::bad_argument, "--max-clients and --idle-timeout need --listen");
    }
    if (invocation.mode == Mode::connect) {
        return {};
    }
    for (const std::string_view flag : {"workers", "max-hash", "max-movetime", "table-cache"}) {
        if (invocation.mode == Mode::bench && flags.has(flag)) {
            return fail(errors::bad_argument, "bench has no use for --{}", flag);
        }
    }
    const Resources resources = read_resources();
    const std::size_t memory = resources.memory / megabyte;
    Allowance& allowance = invocation.allowance;
    allowance.is_remote = is_daemon;
    allowance.workers = number("workers", 1, resources.cores);
    allowance.max_memory = number("max-memory", 1, memory / 2);
    allowance.table_cache =
        number("table-cache", 1, std::clamp<std::size_t>(memory / 4, 1, allowance.table_cache));
    // One client of a daemon should leave room for others.
    allowance.max_hash =
        number("max-hash", 1,
               is_daemon ? std::clamp<std::size_t>(memory / 16, 1, default_max_hash) : default_max_hash);
    if (const int milliseconds = number("max-movetime", 0, is_daemon ? hour * 1000 : 0); milliseconds > 0) {
        allowance.max_move_time = std::chrono::milliseconds(milliseconds);
    }
    return {};
}

Result<void> read_options(Flags& flags, Invocation& invocation) {
    std::vector<protocol::SetOption>& commands = invocation.option_commands;
    if (const std::optional<std::string> game = flags.text("game")) {
        commands.push_back({"Game", game});
    }
    for (const std::string& setting : flags.texts("option")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            return fail(errors::bad_argument, "--option needs NAME=VALUE, not {}", quote(setting));
        }
        // As the same words would be read in a session.
        const std::string value = join(split_words(setting.substr(equals + 1)));
        commands.push_back(
            {join(split_words(setting.substr(0, equals))), value == protocol::empty_text ? "" : value});
    }
    // The game decides what the other options mean.
    std::ranges::stable_partition(
        commands, [](const auto& command) { return equal_ignoring_case(command.name, "Game"); });
    if (invocation.mode == Mode::connect) {
        // Only the daemon knows its game and its limits.
        return {};
    }
    invocation.options = SessionOptions(invocation.allowance);
    Allowance own_allowance = invocation.allowance;
    own_allowance.is_remote = false;
    for (const auto& [name, value] : commands) {
        if (auto done = invocation.options.set(name, *value, own_allowance); !done) {
            return done;
        }
    }
    return {};
}

}  // namespace

Result<Invocation> read_command_line(const std::vector<std::string>& arguments) {
    Result<Flags> flags = Flags::read(arguments, known_flags(), usage);
    if (!flags) {
        return flags.error();
    }
    if (const auto answer = flags->answer("Parlour")) {
        return Invocation{.mode = Mode::print, .text = *answer};
    }
    Invocation invocation;
    for (const auto read : {read_mode, read_token, read_watching, read_limits, read_options}) {
        if (const auto done = read(*flags, invocation); !done) {
            return done.error();
        }
    }
    // Only a relay leaves flags unread.
    if (const auto finished = flags->finish("--connect, since the daemon sets its own limits"); !finished) {
        return finished.error();
    }
    return invocation;
}

}  // namespace parlour::engine
