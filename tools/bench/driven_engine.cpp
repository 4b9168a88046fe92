#include "tools/bench/driven_engine.hpp"

#include <algorithm>
#include <stdexcept>

#include "protocol/replies.hpp"
#include "tools/bench/benchmark.hpp"

namespace parlour::bench {
namespace {
constexpr std::chrono::minutes patience{1};
}  // namespace

DrivenEngine DrivenEngine::start(std::string_view command_line,
                                 const std::vector<std::string>& more_arguments) {
    protocol::Program program = or_throw(protocol::parse_program(command_line));
    program.arguments.insert(program.arguments.end(), more_arguments.begin(), more_arguments.end());
    return DrivenEngine(or_throw(protocol::Link::start(program)));
}

void DrivenEngine::send(std::string_view lines) {
    if (link_.send(lines, protocol::after(patience)) != protocol::LinkStatus::ok) {
        throw std::runtime_error("the engine does not take input: " + link_.error_tail());
    }
}

std::string DrivenEngine::read_until(std::string_view word) {
    while (const protocol::Received received = link_.receive(protocol::after(patience))) {
        const protocol::Reply reply = protocol::parse_reply(received.line);
        if (std::holds_alternative<protocol::Complaint>(reply)) {
            throw std::runtime_error("the engine said: " + received.line);
        }
        if (const auto* const info = std::get_if<protocol::Info>(&reply)) {
            nodes_ = info->nodes.value_or(nodes_);
        }
        if (std::ranges::count(split_words(received.line), word) > 0) {
            return received.line;
        }
    }
    throw std::runtime_error(fmt::format("the engine never said {}: {}", word, link_.error_tail()));
}

protocol::Address DrivenEngine::read_address() {
    return or_throw(protocol::parse_address(split_words(read_until("listening")).back()));
}

void DrivenEngine::wait_until_ready() {
    send("isready");
    read_until("readyok");
}

}  // namespace parlour::bench
