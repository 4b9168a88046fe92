#include "engine/command_line.hpp"

#include <algorithm>
#include <sstream>
#include <thread>

#include <unistd.h>

#include <boost/program_options.hpp>

#include "base/text.hpp"
#include "protocol/link/token.hpp"

namespace parlour::engine {
namespace {

namespace po = boost::program_options;
using Mode = Invocation::Mode;

constexpr std::string_view usage = R"(Usage: parlour-engine [--game NAME] [--option NAME=VALUE]...
                      [--listen [HOST:]PORT | --connect HOST:PORT] [--token-file F] [bench]

Plays Merrills, Oware and Dominoes over a UCI-style protocol, on standard input
and output or on TCP. Send it `help` for its commands. `bench` searches fixed
positions and prints the nodes and the speed.
)";

po::options_description flags() {
    const auto value = [](const char* name) { return po::value<std::string>()->value_name(name); };
    po::options_description general("Options");
    // clang-format off
    general.add_options()
        ("game", value("NAME"), "the game that each session starts with")
        ("option", po::value<std::vector<std::string>>()->value_name("NAME=VALUE"), "an option that each session starts with")
        ("listen", value("[HOST:]PORT"), "serve TCP, on 127.0.0.1 unless HOST is given; port 0 picks a free one")
        ("connect", value("HOST:PORT"), "relay standard input and output to a daemon")
        ("token-file", value("F"), "the secret that clients must give; needed to listen beyond loopback")
        ("help,h", "print this")
        ("version", "print the version");
    po::options_description limits("Limits");
    limits.add_options()
        ("workers", value("N"), "threads that search at once (the cores)")
        ("max-hash", value("MB"), "the largest Hash (16384; on TCP, a sixteenth of the machine's memory)")
        ("max-memory", value("MB"), "all sessions' hash tables together (half the machine's memory)")
        ("table-cache", value("MB"), "unpacked blocks of endgame tables, for all sessions together (256)")
        ("max-movetime", value("MS"), "the longest search; 0 for no limit (on TCP, an hour)")
        ("max-clients", value("N"), "connections at once (1024)")
        ("idle-timeout", value("SECONDS"), "close a connection that does nothing for this long; 0 for never (14400)");
    // clang-format on
    return po::options_description().add(general).add(limits);
}

Result<po::variables_map> parse_flags(const std::vector<std::string>& arguments) {
    po::options_description known = flags();
    known.add_options()("command", po::value<std::vector<std::string>>());
    po::variables_map given;
    try {
        po::store(po::command_line_parser(arguments)
                      .options(known)
                      .positional(po::positional_options_description().add("command", -1))
                      .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
                      .run(),
                  given);
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
    return given;
}

std::vector<std::string> values_of(const po::variables_map& given, const std::string& flag) {
    return given.contains(flag) ? given[flag].as<std::vector<std::string>>() : std::vector<std::string>();
}

Result<Mode> read_mode(const po::variables_map& given) {
    const std::vector<std::string> words = values_of(given, "command");
    if (!words.empty() && words != std::vector<std::string>{"bench"}) {
        return fail(errors::bad_argument, "the only command is bench, not {}", quote(join(words)));
    }
    if (given.count("command") + given.count("listen") + given.count("connect") > 1) {
        return fail(errors::bad_argument, "give only one of --listen, --connect and bench");
    }
    if (given.contains("listen")) {
        return Mode::listen;
    }
    const bool connects = given.contains("connect");
    for (const std::string flag : {"max-clients", "idle-timeout"}) {
        if (given.contains(flag)) {
            return fail(errors::bad_argument, "--{} needs --listen", flag);
        }
    }
    for (const std::string flag : {"workers", "max-hash", "max-memory", "table-cache", "max-movetime"}) {
        if (given.contains(flag) && connects) {
            return fail(errors::bad_argument, "--{} is for the daemon to set, not for --connect", flag);
        }
    }
    if (connects) {
        return Mode::connect;
    }
    if (given.contains("token-file")) {
        return fail(errors::bad_argument, "--token-file needs --listen or --connect");
    }
    return words.empty() ? Mode::stdio : Mode::bench;
}

Result<void> read_limits(const po::variables_map& given, Invocation& invocation) {
    constexpr int largest = 1'000'000'000;
    constexpr int hour = 3600;
    Result<void> result;
    const auto number = [&](const std::string& flag, int least, std::size_t otherwise) {
        const std::string text =
            given.contains(flag) ? given[flag].as<std::string>() : std::to_string(otherwise);
        const auto value = parse_integer(text, least, largest);
        if (!value) {
            result = fail(errors::bad_argument, "--{} needs a whole number from {} to {}, not {}", flag,
                          least, largest, quote(text));
        }
        return value.value_or(least);
    };
    const bool is_daemon = invocation.mode == Mode::listen;
    const std::size_t memory = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / megabyte;
    Allowance& allowance = invocation.allowance;
    allowance.is_remote = is_daemon;
    allowance.workers = number("workers", 1, std::max(std::thread::hardware_concurrency(), 1U));
    allowance.max_memory = number("max-memory", 1, memory / 2);
    allowance.table_cache = number("table-cache", 1, allowance.table_cache);
    // One client of a daemon should leave room for others.
    allowance.max_hash =
        number("max-hash", 1,
               is_daemon ? std::clamp<std::size_t>(memory / 16, 1, default_max_hash) : default_max_hash);
    if (const int milliseconds = number("max-movetime", 0, is_daemon ? hour * 1000 : 0); milliseconds > 0) {
        allowance.max_move_time = std::chrono::milliseconds(milliseconds);
    }
    invocation.daemon.max_clients = number("max-clients", 1, invocation.daemon.max_clients);
    if (const int seconds = number("idle-timeout", 0, std::size_t{4} * hour); seconds > 0) {
        invocation.daemon.idle_timeout = std::chrono::seconds(seconds);
    }
    return result;
}

Result<void> read_options(const po::variables_map& given, Invocation& invocation) {
    std::vector<protocol::SetOption>& commands = invocation.option_commands;
    if (given.contains("game")) {
        commands.push_back({"Game", given["game"].as<std::string>()});
    }
    for (const std::string& setting : values_of(given, "option")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            return fail(errors::bad_argument, "--option needs NAME=VALUE, not {}", quote(setting));
        }
        // As the same words would be read in a session.
        commands.push_back(
            {join(split_words(setting.substr(0, equals))), join(split_words(setting.substr(equals + 1)))});
    }
    // The game decides what the other options mean.
    std::ranges::stable_partition(
        commands, [](const auto& command) { return equal_ignoring_case(command.name, "Game"); });
    if (invocation.mode == Mode::connect) {
        // Only the daemon knows its game and its limits.
        return {};
    }
    invocation.options = Options(invocation.allowance);
    Allowance own_allowance = invocation.allowance;
    own_allowance.is_remote = false;
    for (const auto& [name, value] : commands) {
        if (auto done = invocation.options.set(name, *value, own_allowance); !done) {
            return done;
        }
    }
    return {};
}

Result<void> read_network(const po::variables_map& given, Invocation& invocation) {
    const std::string flag = invocation.mode == Mode::listen ? "listen" : "connect";
    if (given.contains(flag)) {
        const auto address = protocol::parse_address(given[flag].as<std::string>());
        if (!address) {
            return address.error().within("--" + flag);
        }
        invocation.daemon.address = *address;
    }
    if (given.contains("token-file")) {
        const auto token = protocol::read_token_file(given["token-file"].as<std::string>());
        if (!token) {
            return token.error();
        }
        invocation.daemon.token = *token;
    }
    return {};
}

}  // namespace

Result<Invocation> read_command_line(const std::vector<std::string>& arguments) {
    const auto given = parse_flags(arguments);
    if (!given) {
        return given.error();
    }
    if (given->contains("help")) {
        std::ostringstream text;
        text << usage << flags();
        return Invocation{.mode = Mode::print, .text = text.str()};
    }
    if (given->contains("version")) {
        return Invocation{.mode = Mode::print, .text = "Parlour " PARLOUR_VERSION "\n"};
    }
    const auto mode = read_mode(*given);
    if (!mode) {
        return mode.error();
    }
    Invocation invocation{.mode = *mode};
    for (const auto read : {read_limits, read_options, read_network}) {
        if (const auto done = read(*given, invocation); !done) {
            return done.error();
        }
    }
    return invocation;
}

}  // namespace parlour::engine
