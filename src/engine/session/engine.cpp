#include "engine/session/engine.hpp"

#include <array>
#include <utility>
#include <vector>

#include "engine/session/counting.hpp"
#include "engine/session/queries.hpp"

namespace parlour::engine {
namespace {

constexpr auto help_lines = std::to_array<std::string_view>({
    "uci, ugi                  the engine's name and options",
    "isready                   answers readyok",
    "setoption name N value V  sets an option",
    "ucinewgame, uginewgame    forgets earlier searches, and returns to the start",
    "position startpos|fen F [moves M...]",
    "position view|deal ...    a Dominoes position; see the manual",
    "go [LIMIT...]             searches: depth, nodes, movetime, mate, infinite, ponder,",
    "                          wtime, btime, winc, binc, p1time..., movestogo, searchmoves",
    "stop, ponderhit           ends a search; turns pondering into a search",
    "go perft N                counts the sequences of N moves",
    "query TOPIC               p1turn, gameover, result, reason, turn, moves, fen, scores,",
    "                          table, book, view SEAT, rules, catalogue,",
    "                          state [SEAT], effects MOVE [seat SEAT]",
    "d                         draws the position",
    "bench                     searches fixed positions, and prints the nodes and speed",
    "quit                      stops and exits",
});

template <typename Lines>
void say_text(Outlet& outlet, const Lines& lines) {
    std::vector<protocol::Reply> replies;
    replies.reserve(lines.size());
    for (const auto& line : lines) {
        replies.emplace_back(protocol::FreeText{std::string(line)});
    }
    outlet.say(replies);
}

Error no_position() {
    return fail(errors::no_position, "there is no position; send a position command first");
}

}  // namespace

Engine::Engine(SessionOptions options, const CommandContext& context)
    : context_(context), options_(std::move(options)) {
    start_game();
}

void Engine::execute(const protocol::Command& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

Load Engine::load_of(const protocol::Command& command) const {
    if (const auto* const go = std::get_if<protocol::Go>(&command)) {
        const bool has_clock = std::ranges::any_of(
            go->clocks, [](const protocol::SeatClock& clock) { return clock.time.has_value(); });
        const bool is_timed = has_clock || go->move_time || go->infinite || go->ponder;
        return is_timed || options_.is_full_strength() ? Load::lengthy : Load::bounded;
    }
    return std::holds_alternative<protocol::Perft>(command) || is_word(command, protocol::Word::bench)
               ? Load::lengthy
               : Load::brief;
}

void Engine::on(protocol::Word word) {
    if (word == protocol::Word::help) {
        say_text(context_.outlet, help_lines);
    } else if (word == protocol::Word::bench) {
        run_bench(options_, context_);
    } else if (word == protocol::Word::d && player_) {
        std::vector<std::string> lines = player_->diagram();
        if (const auto fen = player_->facts().position) {
            lines.push_back("fen " + options_.move_printer().position(*fen));
        }
        say_text(context_.outlet, lines);
    } else if (word == protocol::Word::d) {
        context_.outlet.complain(no_position());
    }
}

void Engine::on(const protocol::Hello& hello) {
    dialect_ = hello.dialect;
    defaults_ = defaults_.value_or(options_);
    std::vector<protocol::Reply> replies{protocol::Id{"name", "Parlour " PARLOUR_VERSION},
                                         protocol::Id{"author", "The Parlour authors"}};
    for (protocol::OptionSpec& spec : defaults_->describe(context_.host.allowance)) {
        replies.emplace_back(std::move(spec));
    }
    replies.emplace_back(dialect_ == protocol::Dialect::uci ? protocol::Done::uciok : protocol::Done::ugiok);
    context_.outlet.say(replies);
}

void Engine::on(const protocol::NewGame& /*new_game*/) {
    start_game();
    // Opening the tables takes time, which the first move should not pay for.
    if (options_.is_full_strength()) {
        tables_.open(options_, context_.host);
    }
}

void Engine::on(const protocol::SetOption& option) {
    const SessionOptions old = options_;
    Result<void> done = options_.set(option.name, option.value.value_or(""), context_.host.allowance);
    if (options_.game != old.game || options_.variant != old.variant ||
        options_.house_rules != old.house_rules) {
        start_game();
    } else if (options_.own_options != old.own_options) {
        hash_.clear();
        // The same moves may now end the game sooner, or later.
        done = player_ ? set_position(position_) : done;
    } else if (options_.hash != old.hash || options_.weights != old.weights ||
               options_.table_path != old.table_path || options_.network.contents != old.network.contents) {
        hash_.clear();
    }
    if (!done) {
        context_.outlet.complain(done.error());
    }
}

void Engine::on(const protocol::SetPosition& position) {
    if (const auto done = set_position(position); !done) {
        context_.outlet.complain(done.error());
    }
}

void Engine::on(const protocol::Go& go) {
    if (!go.warning.empty()) {
        context_.outlet.say(protocol::Remark{go.warning, "unknown_word"});
    }
    if (player_) {
        run_go(go, {*player_, options_, dialect_, hash_, tables_}, context_);
    } else {
        refuse_go(no_position(), context_.outlet);
    }
}

void Engine::on(const protocol::Perft& perft) {
    if (player_) {
        run_perft(perft.depth, *player_, options_.move_printer(), context_);
    } else {
        context_.outlet.complain(no_position());
    }
}

void Engine::on(const protocol::Query& query) {
    const bool needs_tables = query.topic == protocol::Topic::table;
    const Result<protocol::Response> response =
        answer(query, player_.get(), needs_tables ? tables_.open(options_, context_.host) : nullptr, options_,
               context_.host.allowance);
    tables_.tell_faults(context_.outlet);
    if (!response) {
        context_.outlet.complain(response.error());
    }
    context_.outlet.say(response ? *response : protocol::Response{"none"});
}

// The server has already checked any token. A daemon that has none accepts every `auth`.
void Engine::on(const protocol::Auth& /*auth*/) {
    context_.outlet.say(protocol::Done::authok);
}

void Engine::on(const protocol::Malformed& malformed) {
    using Intent = protocol::Malformed::Intent;
    if (malformed.intent == Intent::position) {
        player_.reset();
    }
    if (malformed.intent == Intent::go) {
        refuse_go(malformed.error, context_.outlet);
    } else {
        context_.outlet.complain(malformed.error);
    }
}

Result<void> Engine::set_position(const protocol::SetPosition& position) {
    player_.reset();
    auto player = options_.game->seat(options_.rules(), position.setup, position.moves);
    if (!player) {
        return player.error();
    }
    player_ = *std::move(player);
    position_ = position;
    return {};
}

void Engine::start_game() {
    hash_.clear();
    // A game with hidden tiles has no start position, and is left with none.
    static_cast<void>(set_position({.setup = "startpos"}));
}

}  // namespace parlour::engine
