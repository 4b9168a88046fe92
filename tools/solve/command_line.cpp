#include "tools/solve/command_line.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "cli/flags.hpp"
#include "games/registry.hpp"
#include "system/xdg.hpp"
#include "tools/solve/registry.hpp"

namespace parlour::solve {
namespace {

constexpr std::string_view usage =
    R"(Usage: parlour-solve merrills [--variant V] [--rule K=V] [--men N | --all] [--dir DIR]
                              [--threads N] [--memory GB]
       parlour-solve oware [--variant V] [--seeds N] [--dir DIR] [--threads N] [--memory GB]
       parlour-solve verify [--dir DIR] [--samples N] [--seed N]
       parlour-solve stats [--dir DIR]

Makes endgame tables where the engine looks for them, checks them, or counts what they hold.
With no size it makes a useful set in about a minute. The same command goes on after an
interruption, and replaces a damaged table.

  parlour-solve merrills --all             the whole game
  parlour-solve merrills --variant six     all of Six Men's Morris
  parlour-solve merrills --variant twelve --rule double_mill=2 --men 9
  parlour-solve oware --seeds 24 --dir /data/tables
)";

std::string variant_help() {
    std::vector<std::string> lists;
    for (const SolvableGame& game : solvable_games()) {
        lists.push_back(join((*find_game(game.name))->variants, ", "));
    }
    return join(lists, "; ");
}

std::vector<Flag> known_flags() {
    return {{"men", "N", "Merrills: the moving phase, with up to N men on the board (12)"},
            {"all", "", "Merrills: the whole game"},
            {"seeds", "N", "Oware: every board of up to N seeds (20)"},
            {"variant", "V", variant_help()},
            {"rule", "K=V", "a house rule; repeat it, or use commas"},
            {"dir", "DIR", "the tables' folder ($XDG_DATA_HOME/parlour)"},
            {"threads", "N", "changes only the time taken (all cores)"},
            {"memory", "GB", "refuse a set that needs more (what is free)"},
            {"samples", "N", "verify: slots of each table; one of up to 1000 N is checked whole (1000)"},
            {"seed", "N", "verify: picks the slots (1)"}};
}

std::vector<std::string_view> commands() {
    std::vector<std::string_view> names;
    std::ranges::transform(solvable_games(), std::back_inserter(names), &SolvableGame::name);
    names.insert(names.end(), {"verify", "stats"});
    return names;
}

Result<RuleSet> read_rules(Flags& flags, const GameType& game) {
    const auto rules =
        with_settings(game, {.variant = flags.text("variant")}, join(flags.texts("rule"), ","));
    return rules ? RuleSet::of(game, *rules) : rules.error();
}

Result<void> read_solve(Flags& flags, const std::string& name, Request& request) {
    const std::vector<SolvableGame> all = solvable_games();
    const auto type = find_game(name);
    const auto game = std::ranges::find(all, type ? (*type)->name : "", &SolvableGame::name);
    if (game == all.end()) {
        return fail(errors::bad_argument, "say one of {}, not {}{}", join(commands(), ", "), quote(name),
                    did_you_mean(name, commands()));
    }
    const Result<RuleSet> rules = read_rules(flags, **type);
    if (!rules) {
        return rules.error();
    }
    const Scope scope{*rules, flags.number(game->size_flag, game->least_size, game->most_size(*rules)),
                      flags.has("all")};
    if (scope.size && scope.is_whole) {
        return fail(errors::bad_argument, "give --{} or --all, not both", game->size_flag);
    }
    if (const auto gigabytes = flags.number("memory", 0.001, 1e6)) {
        request.memory = *gigabytes * 1e9;
    }
    auto steps = game->steps(scope);
    if (!steps) {
        return steps.error();
    }
    request.action = Request::Action::solve;
    request.steps = *std::move(steps);
    return {};
}

}  // namespace

Result<Request> read_command_line(const std::vector<std::string>& words) {
    Result<Flags> flags = Flags::read(words, known_flags(), usage);
    if (!flags) {
        return flags.error();
    }
    if (const auto answer = flags->answer("parlour-solve")) {
        return Request{.text = *answer};
    }
    if (flags->operands().size() != 1) {
        return fail(errors::bad_argument, "say one of {}", join(commands(), ", "));
    }
    const std::string command = flags->operands().front();
    const std::optional<std::string> named = flags->text("dir");
    if (named && named->empty()) {
        return fail(errors::bad_argument, "--dir needs the name of a folder");
    }
    const auto folder = named ? std::filesystem::path(*named) : data_folder();
    if (!folder) {
        return folder.error();
    }
    Request request{.action = Request::Action::stats, .folder = *folder, .threads = flags->threads()};
    if (command == "verify") {
        request.action = Request::Action::verify;
        request.sampling.slots =
            flags->number<std::size_t>("samples", 1, 1'000'000'000).value_or(request.sampling.slots);
        request.sampling.seed =
            flags->number<std::uint64_t>("seed", 0, ~std::uint64_t{0}).value_or(request.sampling.seed);
    } else if (command != "stats") {
        if (const auto read = read_solve(*flags, command, request); !read) {
            return read.error();
        }
    }
    if (const auto finished = flags->finish(command); !finished) {
        return finished.error();
    }
    return request;
}

}  // namespace parlour::solve
