#include "tools/match/journal/format.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "tools/match/journal/fields.hpp"
#include "tools/match/journal/json.hpp"

namespace parlour::match {
namespace {

constexpr int latest_journal_version = 2;

// Throws, so that readers need no check at each field. `parse_line` turns it into an error.
void require(bool is_sound, const char* what) {
    if (!is_sound) {
        throw std::invalid_argument(what);
    }
}

template <typename Read>
auto parse_line(std::string_view line, Read read) -> Result<decltype(read(Parsed()))> {
    if (line.size() > longest_journal_line) {
        return fail(errors::bad_file, "a line may have at most {} bytes", longest_journal_line);
    }
    try {
        const Parsed object = Parsed::parse(line, nullptr, false);
        require(object.is_object(), "it is not a JSON object");
        return read(object);
    } catch (const std::invalid_argument& error) {
        return fail(errors::bad_file, "{}", error.what());
    }
}

template <typename T>
T required(Result<T> result) {
    if (!result) {
        throw std::invalid_argument(result.error().message);
    }
    return *std::move(result);
}

Rules read_rules(const Parsed& object, std::string_view game) {
    Rules rules{.variant = optional_field<std::string>(object, "variant"),
                .repetitions = optional_field<int>(object, "repetitions"),
                .players = field<int>(object, "players"),
                .teams = field<bool>(object, "teams"),
                .target = optional_field<int>(object, "target"),
                .reserve = optional_field<int>(object, "reserve")};
    require(rules.players >= 2 && rules.players <= static_cast<int>(max_seats),
            "there must be 2 to 4 players");
    const auto house_rules = optional_field<std::string>(object, "rules");
    if (!house_rules) {
        return rules;
    }
    const GameType& type = *required(find_game(game));
    return required(RuleSet::of(type, required(with_settings(type, rules, *house_rules)))).rules();
}

JournalHeader read_header(const Parsed& object) {
    require(optional_field<std::string>(object, "journal") == "parlour-match",
            "it is not the journal of a match");
    const int version = field<int>(object, "version");
    require(version >= 1 && version <= latest_journal_version,
            "it was written by a later version of parlour-match");
    const auto game = field<std::string>(object, "game");
    Tournament tournament{.game = game,
                          .rules = read_rules(member(object, "rules"), game),
                          .lineups = field<std::vector<Lineup>>(object, "tables"),
                          .plays_every_seat = field<bool>(object, "every_seat"),
                          .seed = field<std::uint64_t>(object, "seed"),
                          .swaps_seats = !optional_field<bool>(object, "noswap").value_or(false),
                          .is_reversed = optional_field<bool>(object, "reverse").value_or(false)};
    for (const Parsed& engine : member(object, "engines")) {
        tournament.engines.push_back({printable(field<std::string>(engine, "name")),
                                      optional_field<int>(engine, "level"),
                                      optional_field<int>(engine, "skill")});
    }
    require(!tournament.lineups.empty() && tournament.engines.size() <= most_engines,
            "it has no lineups, or too many engines");
    for (const Lineup& lineup : tournament.lineups) {
        require(lineup.size() >= 2 && lineup.size() == tournament.lineups.front().size() &&
                    lineup.size() <= tournament.rules.sides() &&
                    std::ranges::max(lineup) < tournament.engines.size(),
                "a lineup does not fit the engines");
    }
    return {std::move(tournament), field<Conditions>(object, "conditions")};
}

Extent read_extent(const Parsed& object) {
    Extent extent{.rounds = field<std::int32_t>(object, "rounds"),
                  .shard = {field<int>(object, "shard"), field<int>(object, "shards")},
                  .error = optional_field<double>(object, "error")};
    require(extent.rounds >= 1 && extent.rounds <= most_rounds, "the rounds are out of range");
    if (object.contains("sprt")) {
        const Parsed& sprt = member(object, "sprt");
        extent.sprt = {field<double>(sprt, "elo0"), field<double>(sprt, "elo1"), field<double>(sprt, "alpha"),
                       field<double>(sprt, "beta"),
                       field<std::string>(sprt, "model") == "logistic" ? Sprt::Model::logistic
                                                                       : Sprt::Model::normalized};
    }
    return extent;
}

PlayedGame read_game(const Parsed& object, const Tournament& tournament) {
    PlayedGame game{.id = {field<std::int32_t>(object, "round"), field<std::int32_t>(object, "game")},
                    .seating = field<std::vector<std::size_t>>(object, "seats"),
                    .position = optional_field<std::string>(object, "position"),
                    .seed = optional_field<std::string>(object, "seed").value_or(""),
                    .moves = field<std::string>(object, "moves"),
                    .places = field<std::vector<int>>(object, "places"),
                    .reason = printable(field<std::string>(object, "reason"))};
    const int seats = tournament.rules.players;
    const auto is_seat = [seats](int number) { return number >= 1 && number <= seats; };
    require(game.id.round >= 1 && game.id.round <= most_rounds && game.id.number >= 1 &&
                game.id.number <= tournament.games_per_round() && game.seating == tournament.seating(game.id),
            "the game is not in the schedule");
    require(std::ssize(game.places) == seats && std::ranges::all_of(game.places, is_seat),
            "the places do not fit the seats");
    if (object.contains("forfeit")) {
        const int seat = field<int>(member(object, "forfeit"), "seat");
        require(is_seat(seat), "the forfeit is of no seat");
        game.forfeit = {seat_at(seat - 1),
                        printable(field<std::string>(member(object, "forfeit"), "detail"))};
    }
    if (object.contains("comments")) {
        game.commentary = {field<std::string>(object, "start"),
                           field<std::vector<std::string>>(object, "time_controls"),
                           field<std::vector<std::string>>(object, "comments")};
        require(std::ssize(game.commentary->time_controls) == seats,
                "the time controls do not fit the seats");
    }
    return game;
}

}  // namespace

Result<void> JournalHeader::check_against(const JournalHeader& wanted) const {
    Result<void> same = check_same(conditions, wanted.conditions);
    if (same && tournament != wanted.tournament) {
        return fail(errors::bad_file,
                    "it is the journal of another match, with other rules, engines or lineups");
    }
    return same;
}

std::string to_journal_line(const JournalHeader& header) {
    const Tournament& tournament = header.tournament;
    Json engines = Json::array();
    for (const Competitor& engine : tournament.engines) {
        engines.push_back(to_json(engine));
    }
    return dump({{"journal", "parlour-match"},
                 {"version", tournament.format_version()},
                 {"game", tournament.game},
                 {"rules", rules_json(tournament)},
                 {"engines", engines},
                 {"tables", tournament.lineups},
                 {"every_seat", tournament.plays_every_seat},
                 {"noswap", !tournament.swaps_seats},
                 {"reverse", tournament.is_reversed},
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
    if (const auto& commentary = game.commentary) {
        object["start"] = commentary->start_time;
        object["time_controls"] = commentary->time_controls;
        object["comments"] = commentary->comments;
    }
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
