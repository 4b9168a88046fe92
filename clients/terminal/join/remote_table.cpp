#include "clients/terminal/join/remote_table.hpp"

#include <thread>

#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "clients/core/saves/saved_games.hpp"
#include "protocol/link/errors.hpp"
#include "protocol/link/token.hpp"

namespace parlour::terminal {
namespace {

using nlohmann::json;
using namespace std::chrono_literals;

std::string text_in(const json& value) {
    return printable(value.get<std::string>());
}

Rules rules_in(const json& state) {
    Rules rules{.variant = state.at("variant"), .players = state.at("players"), .teams = state.at("teams")};
    for (const auto& [key, value] : state.at("rules").items()) {
        rules.settings[key] = value.is_string() ? value.get<std::string>() : value.dump();
    }
    return rules;
}

void read_seats(const json& view, RemoteView& into) {
    std::vector<core::Occupant> occupants;
    into.is_full = true;
    for (const json& seat : view.at("seats")) {
        const bool is_mine = seat.at("mine");
        into.own_seat = is_mine ? seat_at(occupants.size()) : into.own_seat;
        into.is_full = into.is_full && !seat.at("open");
        // To this keyboard, everyone else is as a bot is: a seat that moves by itself.
        occupants.push_back(
            {text_in(seat.at("side")), is_mine ? "" : text_in(seat.at("name")), {}, !is_mine});
    }
    into.seats = {occupants, into.rules.teams};
}

void read_news(const json& view, RemoteView& into) {
    const json& board = view.at("board");
    // What the other seats have done since this one moved.
    const json& story = board.at("story");
    const std::size_t told = std::min(story.size(), into.seats.all().size() - 1);
    std::transform(story.end() - static_cast<std::ptrdiff_t>(told), story.end(),
                   std::back_inserter(into.news), text_in);
    for (const json& sentences : {view.at("notices"), board.at("ending")}) {
        std::ranges::transform(sentences, std::back_inserter(into.news), text_in);
    }
    if (const json& hint = view.at("hint"); !hint.is_null()) {
        const std::string reason = text_in(hint.at("reason"));
        into.hint = text_in(hint.at("move"));
        into.news.push_back(
            fmt::format("Hint: {}.{}", into.hint, reason.empty() ? "" : " It " + reason + "."));
    }
}

void read_offers(const json& view, RemoteView& into) {
    if (const json& proposal = view.at("proposal"); !proposal.is_null()) {
        (proposal.at("awaits_you") ? into.asked_of_me : into.asked_by_me) = text_in(proposal.at("verb"));
    } else if (const json& offer = view.at("draw_offer"); !offer.is_null()) {
        (offer == number_of(into.own_seat) ? into.asked_by_me : into.asked_of_me) = "draw";
    }
    const bool is_on = into.is_full && into.places.empty();
    for (const auto& [verb, is_offered] : {std::pair{"hint", into.may_move && view.at("offers_help")},
                                           {"undo", view.at("can_undo").get<bool>()},
                                           {"draw", into.may_move && view.at("offers_draws")},
                                           {"resign", is_on},
                                           {"rematch", !into.places.empty()}}) {
        if (is_offered && verb != into.asked_by_me && verb != into.asked_of_me) {
            into.verbs.emplace_back(verb);
        }
    }
}

}  // namespace

Result<RemoteTable> RemoteTable::join(std::string_view link, const std::string& name,
                                      const std::filesystem::path& state_folder) try {
    const auto url = protocol::parse_url(link);
    if (!url) {
        return url.error();
    }
    const std::vector<std::string_view> parts = split(url->fragment, '/');
    if (parts.size() != 4 || parts[1] != "join") {
        return fail(errors::bad_argument, "that is not a seat's link, which ends in #/join/TABLE/KEY");
    }
    RemoteTable table;
    table.url_ = *url;
    table.table_ = parts[2];
    table.token_file_ = state_folder / "servers" / fmt::format("{:016x}.token", hash_text(url->folder()));
    const auto made = make_folder(table.token_file_.parent_path());
    core::SavedGames(state_folder).make_private();
    const auto connected = made ? table.connect() : made;
    const auto joined =
        connected ? table.ask({{"do", "join"}, {"table", parts[2]}, {"key", parts[3]}, {"name", name}})
                  : connected.error();
    if (!joined) {
        return joined.error();
    }
    table.place_ = joined->at("place");
    const auto seated = table.sit();
    return seated ? Result(std::move(table)) : seated.error();
} catch (const json::exception&) {
    return fail(errors::cannot_connect, "the server does not speak as parlour-web does");
}

Result<void> RemoteTable::listen(core::Milliseconds limit) {
    const core::Milliseconds silence = core::steady_time() - spoke_at_;
    Result<json> heard = json();
    if (!socket_ && silence < 1s) {
        std::this_thread::sleep_for(limit);
    } else if (!socket_ || !next_table_.empty()) {
        heard = sit();
    } else {
        heard = silence > 10s ? ask({{"do", "ping"}}) : hear(limit);
    }
    if (!closure_.empty()) {
        return fail(errors::bad_argument, "{}", closure_);
    }
    return heard || heard.error().code == errors::cannot_connect ? Result<void>() : heard.error();
}

Result<void> RemoteTable::act(const std::string& verb, std::int64_t revision, const std::string& move) {
    json request{{"do", verb}};
    if (verb == "move" || verb == "resign" || verb == "draw") {
        request["seat"] = number_of(view_.own_seat);
    }
    if (verb == "move" || verb == "undo") {
        request["revision"] = revision;
    }
    if (verb == "move") {
        request["move"] = move;
    }
    const auto seated = socket_ ? Result(json()) : sit();
    const auto answer = seated ? ask(request) : seated;
    return answer ? Result<void>() : answer.error();
}

Result<json> RemoteTable::sit() {
    table_ = next_table_.empty() ? table_ : std::exchange(next_table_, "");
    const auto connected = socket_ ? Result<void>() : connect();
    return connected ? ask({{"do", "sit"}, {"table", table_}, {"place", place_}}) : connected.error();
}

Result<void> RemoteTable::connect() {
    auto socket = WebSocket::connect(url_, "socket");
    spoke_at_ = core::steady_time();
    if (!socket) {
        return socket.error();
    }
    socket_ = *std::move(socket);
    const auto token = protocol::read_token_file(token_file_);
    const auto greeted = ask(token ? json{{"do", "hello"}, {"visitor", *token}} : json{{"do", "hello"}});
    if (!greeted) {
        return greeted.error();
    }
    return token ? Result<void>() : write_file(token_file_, greeted->value("visitor", "") + '\n');
}

Result<json> RemoteTable::ask(json request) {
    request["id"] = ++last_id_;
    spoke_at_ = core::steady_time();
    const auto sent = socket_ ? socket_->send(request.dump(-1, ' ', false, json::error_handler_t::replace))
                              : fail(errors::cannot_connect, "the server cannot be reached");
    while (sent && core::steady_time() - spoke_at_ < 10s) {
        auto reply = hear(1s);
        if (!reply || (reply->is_object() && (*reply)["id"] == last_id_ && (*reply)["type"] == "ack")) {
            return reply;
        }
    }
    socket_.reset();
    ++version_;
    return sent ? fail(errors::cannot_connect, "the server gave no answer") : sent.error();
}

Result<json> RemoteTable::hear(core::Milliseconds limit) try {
    const auto text = socket_->receive(limit);
    if (!text) {
        socket_.reset();
        ++version_;
        return text.error();
    }
    const json message = *text ? json::parse(**text) : json();
    if (*text && message.at("type") == "refusal") {
        return fail(errors::bad_argument, "{}", text_in(message.at("reason")));
    }
    if (*text && message.at("type") == "view") {
        take_view(message.at("view"));
        return json();
    }
    return message;
} catch (const json::exception&) {
    return fail(errors::bad_file, "the server does not speak as parlour-web does");
}

void RemoteTable::take_view(const json& view) {
    ++version_;
    if (view.contains("closed") || view.at("position").is_null()) {
        closure_ = printable(view.value("closed", "that place has several seats, and needs a browser"));
        return;
    }
    const json& state = view.at("board").at("state");
    RemoteView seen{.game = state.at("game"),
                    .rules = rules_in(state),
                    .position = view.at("position"),
                    .revision = view.at("revision"),
                    .may_move = !view.at("board").at("choices").empty(),
                    .places = state.at("places").is_null() ? std::vector<int>()
                                                           : state.at("places").get<std::vector<int>>(),
                    .heard_at = core::steady_time(),
                    .is_thinking = view.at("thinking")};
    read_seats(view, seen);
    read_news(view, seen);
    read_offers(view, seen);
    for (const json& time : view.at("clocks")) {
        seen.clocks.emplace_back(time.get<std::int64_t>());
    }
    if (!view.at("running").is_null()) {
        seen.running = seat_at(view.at("running").get<std::size_t>() - 1);
    }
    next_table_ = view.at("next");
    view_ = std::move(seen);
}

}  // namespace parlour::terminal
