#include <chrono>
#include <iostream>

#include "games/registry.hpp"
#include "protocol/link/link.hpp"
#include "protocol/replies.hpp"

// Has the engine play one game of Oware against itself, and prints the result.
int main() try {
    using namespace parlour;
    const auto patiently = [] { return protocol::after(std::chrono::minutes(1)); };
    const auto game = (*find_game("oware"))->start({});
    auto engine = protocol::Link::start({"parlour-engine", {"--game", "oware", "--option", "Level=1"}});
    if (!engine) {
        std::cerr << engine.error().message << '\n';
        return 1;
    }
    Referee& referee = **game;
    while (!referee.outcome()) {
        engine->send("position " + referee.view(referee.turn()) + "\ngo", patiently());
        protocol::Reply reply;
        while (!std::holds_alternative<protocol::BestMove>(reply)) {
            const protocol::Received received = engine->receive(patiently());
            if (!received) {
                return 1;
            }
            reply = protocol::parse_reply(received.line);
        }
        if (!referee.play(std::get<protocol::BestMove>(reply).move)) {
            return 1;
        }
    }
    std::cout << referee.outcome()->result() << '\n';
} catch (...) {
    return 1;
}
