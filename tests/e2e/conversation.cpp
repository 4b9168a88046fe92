#include "tests/e2e/conversation.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "tests/link/patience.hpp"
#include "tests/support/results.hpp"

namespace parlour::test {
namespace {

std::vector<std::string> listening(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--listen", "0"});
    return arguments;
}

}  // namespace

using protocol::in_good_time;

Conversation Conversation::start(const std::vector<std::string>& arguments) {
    return Conversation(must(protocol::Link::start({PARLOUR_BIN_DIR "/parlour-engine", arguments})));
}

Conversation Conversation::start_after(const std::string& preamble,
                                       const std::vector<std::string>& arguments) {
    protocol::Program shell{"sh", {"-c", preamble + R"( exec "$0" "$@")", PARLOUR_BIN_DIR "/parlour-engine"}};
    shell.arguments.insert(shell.arguments.end(), arguments.begin(), arguments.end());
    return Conversation(must(protocol::Link::start(shell)));
}

Conversation Conversation::connect(const protocol::Address& address,
                                   const std::optional<std::string>& token) {
    return Conversation(must(protocol::Link::connect(address, token, in_good_time())));
}

void Conversation::say(std::string_view lines) {
    if (link_.send(lines, in_good_time()) != protocol::LinkStatus::ok) {
        throw std::runtime_error("the engine did not take " + quote(lines));
    }
}

std::optional<std::string> Conversation::receive() {
    protocol::Received received = link_.receive(in_good_time());
    if (received.status == protocol::LinkStatus::timed_out) {
        throw std::runtime_error("the engine is silent");
    }
    if (received && (received.line.empty() || received.line.ends_with(' '))) {
        throw std::runtime_error("a blank line or a trailing space: " + quote(received.line));
    }
    return received ? std::optional(std::move(received.line)) : std::nullopt;
}

std::string Conversation::next() {
    if (auto line = receive()) {
        return *line;
    }
    throw std::runtime_error("the engine closed its output: " + link_.error_tail());
}

Lines Conversation::until(std::string_view start) {
    Lines lines{next()};
    while (!lines.back().starts_with(start)) {
        lines.push_back(next());
    }
    return lines;
}

Lines Conversation::rest() {
    Lines lines;
    while (auto line = receive()) {
        lines.push_back(*line);
    }
    return lines;
}

Answer Conversation::answer() {
    Answer answer{.lines = until("bestmove")};
    answer.best = std::get<protocol::BestMove>(protocol::parse_reply(answer.lines.back()));
    for (const std::string& line : answer.lines) {
        const protocol::Reply reply = protocol::parse_reply(line);
        if (const auto* const info = std::get_if<protocol::Info>(&reply);
            info != nullptr && !info->pv.empty()) {
            answer.info = *info;
        }
    }
    return answer;
}

Answer Conversation::ask(std::string_view lines) {
    say(lines);
    return answer();
}

Lines Conversation::sync() {
    say("isready");
    Lines lines = until("readyok");
    lines.pop_back();
    return lines;
}

int Conversation::exit_code() {
    const protocol::ExitStatus status = link_.wait_for_exit(in_good_time()).value();
    return status.signal != 0 ? 128 + status.signal : status.code;
}

Daemon::Daemon(std::vector<std::string> arguments, const std::string& preamble)
    : process(Conversation::start_after(preamble, listening(std::move(arguments)))) {
    constexpr std::string_view announcement = "listening on ";
    const std::string line = process.next();
    if (!line.starts_with(std::string(announcement) + "127.0.0.1:")) {
        throw std::runtime_error("the daemon began with " + line);
    }
    address = must(protocol::parse_address(line.substr(announcement.size())));
}

std::size_t count_starting(const Lines& lines, std::string_view start) {
    return std::ranges::count_if(lines, [start](const std::string& line) { return line.starts_with(start); });
}

}  // namespace parlour::test
