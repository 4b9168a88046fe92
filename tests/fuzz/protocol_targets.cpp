#include <algorithm>

#include "clients/web/server/messages/request.hpp"
#include "engine/session/options.hpp"
#include "games/registry.hpp"
#include "protocol/line_splitter.hpp"
#include "tests/fuzz/promises.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/overloaded.hpp"

namespace parlour::fuzz {
namespace {

/// Empty if it was refused.
std::string printed(const protocol::Command& command) {
    const Overloaded print{[](const protocol::Malformed& /*refused*/) { return std::string(); },
                           [](const auto& each) { return to_line(each); }};
    return std::visit(print, command);
}

protocol::Command parsed(std::string_view line) {
    return protocol::parse_command(line).value_or(protocol::Malformed{});
}

void read_line(const std::string& line, engine::SessionOptions& options) {
    const protocol::Command command = parsed(line);
    const std::string again = printed(command);
    require(again != printable(again) || printed(parsed(again)) == again, "a command reads back: " + again);
    if (const auto* const option = std::get_if<protocol::SetOption>(&command)) {
        is_accepted(options.set(option->name, option->value.value_or(""), {}));
    }
    const std::string reply = to_line(protocol::parse_reply(line));
    require(reply == printable(reply) && !reply.ends_with(' '), "a reply is one clean line");
}

void search_briefly(const players::Player& player, const std::vector<std::string>& moves, int level) {
    search::Control control({.depth = 2, .nodes = 100});
    const auto scored_lines = player.think({.options = {.level = level}, .moves = moves, .control = control});
    require(std::ranges::count(moves, scored_lines.at(0).pv.at(0)) == 1, "the move is legal");
}

void sit_at(std::string_view game, std::string_view words) {
    const players::PlayerType& type = **players::find_player(game);
    const auto [setup, moves] = protocol::SetPosition::from(words);
    for (const std::string_view variant : (*find_game(game))->variants) {
        const Rules rules{.variant = std::string(variant)};
        const auto player = type.seat(rules, setup, moves);
        if (!is_accepted(player)) {
            continue;
        }
        const players::PositionFacts facts = (*player)->facts();
        require(!(*player)->diagram().empty(), "a position can be drawn");
        if (const auto view = (*player)->view(facts.turn.value_or(Seat::p1))) {
            const protocol::SetPosition again = protocol::SetPosition::from(*view);
            const auto second = type.seat(rules, again.setup, again.moves);
            require(second && (*second)->facts().legal_moves == facts.legal_moves,
                    "a view reads back: " + *view);
        }
        if (const auto choices = (*player)->choices(); is_accepted(choices) && !choices->empty()) {
            search_briefly(**player, *choices, static_cast<int>(words.size() % 3));
        }
    }
}

}  // namespace

void lines(std::string_view bytes) {
    constexpr std::size_t longest = 400;
    protocol::LineSplitter splitter(longest);
    engine::SessionOptions options({});
    while (const std::optional<protocol::InputLine> line =
               bytes.empty() ? splitter.finish() : splitter.take(bytes)) {
        if (line->is_too_long) {
            is_accepted(Result<void>(protocol::refuse_long_line(line->text).error));
        } else {
            read_line(line->text, options);
        }
    }
}

void positions(std::string_view bytes) {
    sit_at("merrills", bytes);
    sit_at("oware", bytes);
}

void messages(std::string_view bytes) {
    for (const bool is_binary : {false, true}) {
        const auto [id, request] = web::parse_request(bytes, is_binary);
        if (is_accepted(request)) {
            require(id > 0 && request->id == id, "a request has its id");
            require(is_binary == request->file.has_value(), "only a binary message has a file");
            require((request->table + request->visitor).find_first_not_of("0123456789abcdef") ==
                        std::string::npos,
                    "what names a file is hexadecimal");
        }
    }
}

void views(std::string_view bytes) {
    sit_at("dominoes", bytes);
}

}  // namespace parlour::fuzz
