#include "tools/match/journal/format.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "tools/match/journal/json.hpp"

namespace parlour::match {
namespace {

constexpr int journal_version = 1;

// Reading throws, as the JSON library does; `parse_line` turns both kinds into an error.
void require(bool is_sound, const char* what) {
    if (!is_sound) {
        throw std::invalid_argument(what);
    }
}

/// Unlike `Json`, it finds a key without a pass over the others, and never recurses to copy a nested value.
using Parsed = nlohmann::json;

template <typename Read>
auto parse_line(std::string_view line, Read read) -> Result<decltype(read(Parsed()))> {
    if (line.size() > longest_journal_line) {
        return fail(errors::bad_file, "a line may have at most {} bytes", longest_journal_line);
    }
    try {
        const Parsed object = Parsed::parse(line, nullptr, false);
        require(object.is_object(), "it is not a JSON object");
        return read(object);
    } catch (const std::exception& error) {
        return fail(errors::bad_file, "{}", printable(error.what()));
    }
}

template <typename T>
std::optional<T> get_optional(const Parsed& object, const char* key) {
    return object.contains(key) ? std::optional(object.at(key).get<T>()) : std::nullopt;
}

Rules read_rules(const Parsed& object) {
    Rules rules{.variant = get_optional<std::string>(object, "variant"),
                .repetitions = get_optional<int>(object, "repetitions"),
                .players = object.at("players").get<int>(),
                .teams = object.at("teams").get<bool>(),
                .target = get_optional<int>(object, "target"),
                .reserve = get_optional<int>(object, "reserve")};
    require(rules.players >= 2 && rules.players <= static_cast<int>(max_seats),
            "there must be 2 to 4 players");
    return rules;
}

JournalHeader read_header(const Parsed& object) {
    require(object.value("journal", "") == "parlour-match", "it is not a journal of parlour-match");
    require(object.at("version") == journal_version, "it was written by a later version of parlour-match");
    Tournament tournament{.game = object.at("game").get<std::string>(),
                          .rules = read_rules(object.at("rules")),
                          .tables = object.at("tables").get<std::vector<Table>>(),
                          .plays_every_seat = object.at("every_seat").get<bool>(),
                          .seed = object.at("seed").get<std::uint64_t>()};
    for (const Parsed& engine : object.at("engines")) {
        tournament.engines.push_back({printable(engine.at("name").get<std::string>()),
                                      get_optional<int>(engine, "level"),
                                      get_optional<int>(engine, "skill")});
    }
    require(!tournament.tables.empty() && tournament.engines.size() <= most_engines,
            "it has no tables, or too many engines");
    for (const Table& table : tournament.tables) {
        require(table.size() >= 2 && table.size() == tournament.tables.front().size() &&
                    table.size() <= tournament.rules.sides() &&
                    std::ranges::max(table) < tournament.engines.size(),
                "a table does not fit the engines");
    }
    return {std::move(tournament), object.at("conditions").get<Conditions>()};
}

Extent read_extent(const Parsed& object) {
    Extent extent{.rounds = object.at("rounds").get<std::int32_t>(),
                  .shard = {object.at("shard").get<int>(), object.at("shards").get<int>()},
                  .error = get_optional<double>(object, "error")};
    require(extent.rounds >= 1 && extent.rounds <= most_rounds, "the rounds are out of range");
    if (object.contains("sprt")) {
        const Parsed& sprt = object.at("sprt");
        extent.sprt = {sprt.at("elo0").get<double>(), sprt.at("elo1").get<double>(),
                       sprt.at("alpha").get<double>(), sprt.at("beta").get<double>(),
                       sprt.at("model") == "logistic" ? Sprt::Model::logistic : Sprt::Model::normalized};
    }
    return extent;
}

PlayedGame read_game(const Parsed& object, const Tournament& tournament) {
    PlayedGame game{.id = {object.at("round").get<std::int32_t>(), object.at("game").get<std::int32_t>()},
                    .seating = object.at("seats").get<std::vector<std::size_t>>(),
                    .position = get_optional<std::string>(object, "position"),
                    .seed = object.value("seed", ""),
                    .moves = object.at("moves").get<std::string>(),
                    .places = object.at("places").get<std::vector<int>>(),
                    .reason = printable(object.at("reason").get<std::string>())};
    const int seats = tournament.rules.players;
    const auto is_seat = [seats](int number) { return number >= 1 && number <= seats; };
    require(game.id.round >= 1 && game.id.round <= most_rounds && game.id.number >= 1 &&
                game.id.number <= tournament.games_per_round() && game.seating == tournament.seating(game.id),
            "the game is not in the schedule");
    require(std::ssize(game.places) == seats && std::ranges::all_of(game.places, is_seat),
            "the places do not fit the seats");
    if (object.contains("forfeit")) {
        const int seat = object.at("forfeit").at("seat").get<int>();
        require(is_seat(seat), "the forfeit is of no seat");
        game.forfeit = {seat_at(seat - 1), printable(object.at("forfeit").at("detail").get<std::string>())};
    }
    return game;
}

}  // namespace

std::string to_journal_line(const JournalHeader& header) {
    const Tournament& tournament = header.tournament;
    Json engines = Json::array();
    for (const Competitor& engine : tournament.engines) {
        engines.push_back(to_json(engine));
    }
    return dump({{"journal", "parlour-match"},
                 {"version", journal_version},
                 {"game", tournament.game},
                 {"rules", to_json(tournament.rules)},
                 {"engines", engines},
                 {"tables", tournament.tables},
                 {"every_seat", tournament.plays_every_seat},
                 {"seed", tournament.seed},
                 {"conditions", header.conditions}});
}

std::string to_journal_line(const Extent& extent) {
    Json object{{"rounds", extent.rounds}, {"shard", extent.shard.index}, {"shards", extent.shard.count}};
    if (extent.sprt) {
        object["sprt"] = to_json(*extent.sprt);
    }
    set_optional(object, "error", extent.error);
    return dump(object);
}

std::string to_journal_line(const PlayedGame& game) {
    Json object{{"round", game.id.round},
                {"game", game.id.number},
                {"seats", game.seating},
                {"places", game.places},
                {"reason", game.reason}};
    if (game.forfeit) {
        object["forfeit"] = {{"seat", number_of(game.forfeit->seat)}, {"detail", game.forfeit->detail}};
    }
    set_optional(object, "position", game.position);
    if (!game.seed.empty()) {
        object["seed"] = game.seed;
    }
    object["moves"] = game.moves;
    return dump(object);
}

Result<JournalHeader> parse_journal_header(std::string_view line) {
    return parse_line(line, read_header);
}

Result<JournalEntry> parse_journal_entry(std::string_view line, const Tournament& tournament) {
    return parse_line(line, [&tournament](const Parsed& object) {
        return object.contains("rounds") ? JournalEntry(read_extent(object)) : read_game(object, tournament);
    });
}

}  // namespace parlour::match
