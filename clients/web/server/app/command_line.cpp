#include "clients/web/server/app/command_line.hpp"

#include "cli/flags.hpp"
#include "clients/core/engines/engine_choice.hpp"
#include "protocol/link/token.hpp"
#include "system/xdg.hpp"

namespace parlour::web {
namespace {

constexpr std::string_view usage = R"(Usage: parlour-web [--listen [HOST:]PORT] [--no-open] [--public-url URL]
                   [--engine COMMAND | --connect HOST:PORT] [--state-dir DIR]

Serves Merrills, Oware and Dominoes to browsers: games with bots and friends, lessons, puzzles
and analysis.

  parlour-web
  parlour-web --listen 0.0.0.0:7655     # for friends on the same network
)";

std::vector<Flag> known_flags() {
    return {{"listen", "[HOST:]PORT", "where to serve (127.0.0.1:7655); port 0 picks a free one"},
            {"no-open", "", "do not open a browser"},
            {"public-url", "URL", "where visitors reach it, through a proxy"},
            {"engine", "COMMAND", "an engine to start for each bot (one parlour-engine for all)"},
            {"connect", "HOST:PORT", "use an engine that is listening there"},
            {"state-dir", "DIR", "where games are kept (with the terminal's)"},
            {"token-file", "F", "the secret that /engine asks for, and that --connect gives"},
            {"allow-origin", "ORIGIN", "let pages from there use /engine; it may be repeated"},
            {"max-connections", "N", "connections at once (4096)"},
            {"max-games", "N", "games open at once (2000)"}};
}

template <typename T>
std::optional<T> read_with(Flags& flags, std::string_view flag, const std::optional<std::string>& text,
                           const auto& parse) {
    if (!text) {
        return std::nullopt;
    }
    const Result<T> value = parse(*text);
    return flags.objections().accept(value ? value : value.error().within(fmt::format("--{}", flag)));
}

}  // namespace

Result<ServerOptions> read_command_line(const std::vector<std::string>& words) {
    Result<Flags> read = Flags::read(words, known_flags(), usage);
    if (!read) {
        return read.error();
    }
    Flags& flags = *read;
    ServerOptions options{.answer = flags.answer("parlour-web")};
    if (options.answer) {
        return options;
    }
    if (!flags.operands().empty()) {
        return fail(errors::bad_argument, "{} was not expected", quote(flags.operands().front()));
    }
    options.address =
        read_with<protocol::Address>(flags, "listen", flags.text("listen"), protocol::parse_address)
            .value_or(options.address);
    options.opens_browser = !flags.has("no-open");
    options.public_url =
        read_with<protocol::Url>(flags, "public-url", flags.text("public-url"), protocol::parse_url);
    for (const std::string& origin : flags.texts("allow-origin")) {
        if (const auto url = read_with<protocol::Url>(flags, "allow-origin", origin, protocol::parse_url)) {
            options.engine_origins.push_back(*url);
        }
    }
    std::optional<std::string> token_file = flags.text("token-file");
    if (!token_file) {
        token_file = service_credential("parlour.token");
    }
    options.token = read_with<std::string>(flags, "token-file", token_file, protocol::read_token_file);
    if (const core::EngineChoice choice{flags.text("engine"), flags.text("connect")};
        choice.command || choice.address) {
        options.engine = flags.objections().accept(endpoint_of(choice));
    }
    if (options.engine) {
        options.engine->token = options.token;
    }
    const std::optional<std::string> folder = flags.value("state-dir").text();
    options.state_folder = flags.objections()
                               .accept(folder ? Result(std::filesystem::absolute(*folder)) : state_folder())
                               .value_or("");
    options.most_connections =
        flags.number<std::size_t>("max-connections", 1, 1'000'000).value_or(options.most_connections);
    options.most_games = flags.number<std::size_t>("max-games", 1, 10'000).value_or(options.most_games);
    const auto finished = flags.finish("parlour-web");
    return finished ? Result(options) : finished.error();
}

}  // namespace parlour::web
