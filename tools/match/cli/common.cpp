#include "tools/match/cli/common.hpp"

#include <filesystem>
#include <limits>
#include <set>

#include "tools/match/engines/adapter.hpp"
#include "tools/match/journal/reader.hpp"

namespace parlour::match {
namespace {

void refuse_shared_files(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs,
                         Objections& objections) {
    std::set<std::filesystem::path> taken;
    const auto is_taken = [&taken](const std::string& file) {
        std::error_code ignored;
        const auto path =
            std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
        return !path.empty() && !is_other(status(path, ignored)) && !taken.insert(path).second;
    };
    for (const std::string& file : inputs) {
        is_taken(file);
    }
    for (const std::string& file : outputs) {
        if (!file.empty() && is_taken(file)) {
            objections.raise("{} is named for two purposes, and one would overwrite the other",
                             printable(file));
        }
    }
}

/// As when `report -json shard*.jsonl` leaves out the report's name.
void refuse_journal(const std::string& output, Objections& objections) {
    if (is_journal(output)) {
        objections.raise("{} is a journal, and an output would spoil it; name another file",
                         printable(output));
    }
}

/// The path after a flag, which may be written as `-pgnout` has it.
std::string read_path(Arguments& arguments, std::string_view flag) {
    constexpr std::string_view key = "file=";
    const Value value = arguments.value(flag);
    const std::string text = value.text().value_or("");
    return text.starts_with(key) ? value.part(text.substr(key.size())).text().value_or("") : text;
}

/// An engine that is told other rules than the referee's would only forfeit. Values that are not our names
/// may be the engine's own words for the same rules.
void refuse_other_rules(const Entrant& entrant, const Plan& plan, Objections& objections) {
    const Rules& rules = plan.tournament.rules;
    if (const auto game = find_game(entrant.option("Game").value_or("")); game && *game != plan.game) {
        objections.raise("option.Game is not the match's game; set it with -game");
    }
    if (const auto variant = plan.game->find_variant(entrant.option("Variant").value_or(""));
        variant && *variant != rules.variant) {
        objections.raise("option.Variant is not the match's variant; set it with -variant");
    }
    if (const auto count = parse_integer<int>(entrant.option("Repetitions").value_or(""));
        count && rules.repetitions && count != rules.repetitions) {
        objections.raise("option.Repetitions is not the match's; set it with -repetitions");
    }
}

}  // namespace

Flags operator+(Flags flags, const Flags& more) {
    flags.insert(flags.end(), more.begin(), more.end());
    return flags;
}

Flags rule_flags() {
    return {{"game"},   {"variant"}, {"players"},    {"teams", Flag::Takes::nothing},
            {"target"}, {"reserve"}, {"repetitions"}};
}

Flags output_flags() {
    return {{"pgnout", Flag::Takes::words}, {"json"}, {"csv"}, {"html"}};
}

Flags job_flags() {
    return rule_flags() + output_flags() +
           Flags{{"each", Flag::Takes::words}, {"srand"},   {"concurrency"},
                 {"ratinginterval"},           {"journal"}, {"log", Flag::Takes::words}};
}

void read_rules(Arguments& arguments, Plan& plan) {
    Objections& objections = arguments.objections();
    const GameType& usual = game_types().front();
    plan.game = objections.accept(find_game(arguments.value("game").text().value_or(std::string(usual.name))))
                    .value_or(&usual);

    const bool teams = arguments.has("teams");
    Rules rules{.variant = arguments.value("variant").text(),
                .repetitions = arguments.value("repetitions").integer(2, 3),
                .players = arguments.value("players").integer(2, 4).value_or(teams ? 4 : 2),
                .teams = teams,
                .target = arguments.value("target").integer(1, 1'000'000),
                .reserve = arguments.value("reserve").integer(0, 1000)};
    for (const Entrant& entrant : plan.entrants) {
        rules = adapter_for(entrant.proto).with_defaults(rules);
    }
    auto game = plan.game->start({.rules = rules});
    plan.tournament.game = plan.game->name;
    plan.tournament.rules = game ? (*game)->setup().rules : rules;
    for (const Entrant& entrant : plan.entrants) {
        refuse_other_rules(entrant, plan, objections);
        if (const auto fit = adapter_for(entrant.proto).check(entrant, plan.tournament); !fit) {
            objections.raise("{}", fit.error().message);
        }
    }
    objections.accept(std::move(game));
}

Outputs read_outputs(Arguments& arguments, const std::vector<std::string>& inputs,
                     std::vector<std::string> other_outputs) {
    Outputs outputs{.json = read_path(arguments, "json"),
                    .csv = read_path(arguments, "csv"),
                    .html = read_path(arguments, "html")};
    if (arguments.has("pgnout")) {
        Keys keys = arguments.keys("pgnout", "file");
        outputs.pgn = keys.need("file").text().value_or("");
        keys.finish();
    }
    other_outputs.insert(other_outputs.end(), {outputs.pgn, outputs.json, outputs.csv, outputs.html});
    refuse_shared_files(inputs, other_outputs, arguments.objections());
    for (const std::string& file : {outputs.pgn, outputs.json, outputs.csv, outputs.html}) {
        refuse_journal(file, arguments.objections());
    }
    return outputs;
}

void read_job(Arguments& arguments, Job& job) {
    read_rules(arguments, job.plan);
    job.plan.tournament.seed = arguments.value("srand")
                                   .integer<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max())
                                   .value_or(1);
    job.pace.concurrency = arguments.value("concurrency").integer(1, 1024).value_or(job.pace.concurrency);
    if (const auto interval = arguments.value("ratinginterval").integer(0, most_rounds); interval > 0) {
        job.pace.rating_interval = interval;
    }
    job.journal = read_path(arguments, "journal");
    if (arguments.has("log")) {
        Keys keys = arguments.keys("log", "file");
        job.log = keys.need("file").text().value_or("");
        job.logs_dialogue = keys.take("engine").on_or_off().value_or(false);
        keys.finish();
    }
    job.outputs = read_outputs(arguments, {job.plan.openings.file}, {job.journal, job.log});
    refuse_journal(job.log, arguments.objections());
}

std::optional<Sprt> read_sprt(Arguments& arguments) {
    if (!arguments.has("sprt")) {
        return std::nullopt;
    }
    Keys keys = arguments.keys("sprt");
    Sprt sprt{.elo0 = keys.need("elo0").number(-1000, 1000).value_or(0),
              .elo1 = keys.need("elo1").number(-1000, 1000).value_or(1)};
    sprt.alpha = keys.take("alpha").number(1e-9, 0.49).value_or(sprt.alpha);
    sprt.beta = keys.take("beta").number(1e-9, 0.49).value_or(sprt.beta);
    const std::array models{name_of(Sprt::Model::normalized), name_of(Sprt::Model::logistic)};
    sprt.model = static_cast<Sprt::Model>(keys.take("model").one_of(models).value_or(0));
    keys.finish();
    if (sprt.elo0 >= sprt.elo1) {
        arguments.objections().raise("-sprt needs elo0 below elo1");
    }
    return sprt;
}

std::vector<int> read_wanted_ratings(Arguments& arguments) {
    return arguments.value("elo").integers(0, 100'000);
}

}  // namespace parlour::match
