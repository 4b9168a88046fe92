#include "tools/match/plan/conditions.hpp"

#include <algorithm>
#include <filesystem>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::match {
namespace {

std::string in_hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

/// With `cmd=python3 arg=bot.py`, it is the script that may change between runs.
bool is_script(const std::filesystem::path& path) {
    constexpr auto endings =
        std::to_array<std::string_view>({".jar", ".js", ".lua", ".pl", ".py", ".rb", ".sh"});
    std::error_code ignored;
    return std::ranges::count(endings, path.extension().string()) > 0 && is_regular_file(path, ignored);
}

/// Entrants often share a program, which is then read only once.
Result<std::string> digest_program(const protocol::Program& program,
                                   std::map<std::filesystem::path, std::uint64_t>& known) {
    const auto binary = protocol::locate(program);
    if (!binary) {
        return binary.error();
    }
    std::vector files{*binary};
    for (const std::string& argument : program.arguments) {
        if (is_script(program.directory / argument)) {
            files.push_back(program.directory / argument);
        }
    }
    std::vector<std::string> digests;
    for (const auto& file : files) {
        const auto hash = known.contains(file) ? known[file] : hash_file(file);
        if (!hash) {
            return hash.error();
        }
        known[file] = *hash;
        digests.push_back(in_hex(*hash));
    }
    return join(digests);
}

std::string describe(const Limits& limits) {
    std::string text;
    if (const auto& clock = limits.clock) {
        text += fmt::format("tc={}/{}ms+{}ms ", clock->moves, clock->time.count(), clock->increment.count());
    }
    text += limits.move_time ? fmt::format("st={}ms ", limits.move_time->count()) : "";
    text += limits.nodes ? fmt::format("nodes={} ", *limits.nodes) : "";
    text += limits.depth ? fmt::format("depth={} ", *limits.depth) : "";
    return text + fmt::format("timemargin={}ms timeout={}ms", limits.margin.count(), limits.timeout.count());
}

std::string describe_settings(const Entrant& entrant) {
    std::vector<std::string> words;
    words.reserve(entrant.options.size());
    for (const EngineOption& setting : entrant.options) {
        words.push_back(fmt::format("option.{}={}", setting.name, setting.value));
    }
    std::ranges::sort(words);
    for (const std::string& argument : entrant.endpoint.program.arguments) {
        words.push_back("arg=" + argument);
    }
    words.push_back(fmt::format("proto={} legal={}", proto_names[static_cast<std::size_t>(entrant.proto)],
                                entrant.is_told_legal_moves ? "on" : "off"));
    if (entrant.restarts_each_game) {
        words.emplace_back("restart=on");
    }
    if (entrant.scores_for_first_seat) {
        words.emplace_back("whitepov=true");
    }
    if (!entrant.first_lines.empty()) {
        words.push_back("initstr=" + entrant.first_lines);
    }
    return join(words);
}

std::string describe(const Adjudication& rules) {
    std::vector<std::string> parts;
    if (const auto& draw = rules.draw) {
        parts.push_back(fmt::format("draw movenumber={} movecount={} score={}", draw->from_move, draw->moves,
                                    draw->score));
    }
    if (const auto& resign = rules.resign) {
        parts.push_back(fmt::format("resign movecount={} score={} twosided={}", resign->moves, resign->score,
                                    resign->is_two_sided));
    }
    if (rules.most_moves) {
        parts.push_back(fmt::format("maxmoves {}", *rules.most_moves));
    }
    return parts.empty() ? "none" : join(parts, ", ");
}

std::string describe_schedule(const Tournament& tournament) {
    std::string lineups;
    for (const Lineup& lineup : tournament.lineups) {
        lineups += join(lineup) + ',';
    }
    return fmt::format("{} a round at tables {}{}{}", tournament.games_per_round(),
                       in_hex(hash_text(lineups)), tournament.swaps_seats ? "" : ", noswap",
                       tournament.is_reversed ? ", reverse" : "");
}

constexpr std::string_view tables_prefix = "endgame tables of ";
constexpr std::string_view settings_prefix = "settings of ";

std::string without_table_path(std::string settings) {
    const std::size_t start = to_lower(settings).find(to_lower(fmt::format("option.{}=", table_path_option)));
    if (start != std::string::npos) {
        const std::size_t end = std::min({settings.find(" option.", start), settings.find(" arg=", start),
                                          settings.find(" proto=", start)});
        settings.erase(start, end - start + 1);
    }
    return settings;
}

/// A journal that records no tables may have used the default folder's. It must still resume when the
/// command has come to name that folder.
bool agree(const Conditions& found, const Conditions& wanted, const std::string& what) {
    const auto old = found.find(what);
    if (old == found.end()) {
        // The last release recorded neither tables nor the files that options name.
        return what.starts_with(tables_prefix) || what.find("File of engine") != std::string::npos;
    }
    const std::string& value = wanted.at(what);
    if (what.starts_with(settings_prefix) && records_tables(found) != records_tables(wanted)) {
        return old->second == value || old->second == without_table_path(value) ||
               without_table_path(old->second) == value;
    }
    return old->second == value;
}

}  // namespace

Result<Conditions> conditions_of(const Plan& plan, const Openings& openings) {
    Conditions conditions{{"adjudication", describe(plan.adjudication)},
                          {"engine count", std::to_string(plan.entrants.size())},
                          {"games", describe_schedule(plan.tournament)},
                          {"openings", openings.description()},
                          {"rules", plan.tournament.title()},
                          {"seed", std::to_string(plan.tournament.seed)}};
    std::map<std::filesystem::path, std::uint64_t> digests;
    for (std::size_t index = 0; index < plan.entrants.size(); ++index) {
        const Entrant& entrant = plan.entrants[index];
        const auto source = entrant.endpoint.address ? entrant.endpoint.address->text()
                                                     : digest_program(entrant.endpoint.program, digests);
        if (!source) {
            return source.error();
        }
        const auto key = [index](std::string_view what) {
            return fmt::format("{} of engine {}", what, index + 1);
        };
        conditions[key("name")] = entrant.name;
        conditions[key(entrant.endpoint.address ? "address" : "binary")] = *source;
        conditions[key("settings")] = printable(describe_settings(entrant));
        conditions[key("limits")] = describe(entrant.limits);
        if (entrant.tables) {
            conditions[key("endgame tables")] = entrant.tables->description;
        }
        for (const auto& [option, file] : entrant.files) {
            const auto hash = hash_file(file);
            if (!hash) {
                return hash.error();
            }
            conditions[key(option)] = in_hex(*hash);
        }
    }
    return conditions;
}

bool records_tables(const Conditions& conditions) {
    return std::ranges::any_of(conditions,
                               [](const auto& each) { return each.first.starts_with(tables_prefix); });
}

Result<void> check_same(const Conditions& found, const Conditions& wanted) {
    std::vector<std::string> differences;
    for (const auto& [what, value] : wanted) {
        if (!agree(found, wanted, what)) {
            const auto other = found.find(what);
            differences.push_back(fmt::format("{} '{}', not '{}'", printable(what),
                                              other == found.end() ? "" : printable(other->second),
                                              printable(value)));
        }
    }
    if (differences.empty()) {
        return {};
    }
    differences.resize(std::min<std::size_t>(differences.size(), 4));
    return fail(errors::bad_file, "it is the journal of another match, with {}", join(differences, "; "));
}

}  // namespace parlour::match
