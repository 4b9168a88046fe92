#include "tools/train/command_line.hpp"

#include <tuple>

#include "base/text.hpp"
#include "cli/flags.hpp"
#include "games/rule_set.hpp"

namespace parlour::train {
namespace {

constexpr std::string_view usage = R"(Usage: parlour-train network GAME --output FILE [FLAG]... [SAMPLES]...
       parlour-train prospects merrills --tables DIR --output FILE [FLAG]...
       parlour-train samples GAME --output FILE [FLAG]...
       parlour-train book GAME --output FILE [FLAG]...
       parlour-train policy dominoes --output FILE [--hands N]
       parlour-train chances|ratings|puzzles GAME --output FILE [FLAG]...

Trains a network by self-play or from files of samples, teaches a Merrills network which drawn
positions are worth playing on in, writes samples, makes an opening book, or fits the Dominoes
policy. GAME is merrills or oware, or for a network, dominoes. The engine takes a network as its
option EvalFile, and a book as BookFile. The last form fits the winning chances, rates the
opponents of UCI_Elo, or finds puzzles, as files of Parlour's source.

  parlour-train network oware --output oware.net
  parlour-train samples oware --games 100000 --shard 1/4 --output part1.txt
  parlour-train network oware --from oware.net --output better.net part*.txt
)";

std::vector<Flag> known_flags() {
    return {
        {"output", "FILE", "a new file, an earlier one of the same kind, or - for standard output"},
        {"from", "FILE", "the network to begin with, or to play or search with"},
        {"keep", "PERCENT", "network: averages the result with that of --from, which has this share (0)"},
        {"nodes", "N", "for each move, or each position of the book"},
        {"threads", "N", "changes only the time taken (all cores)"},
        {"variant", "NAME", "network, samples, chances, ratings: the variant (the game's default)"},
        {"rule", "KEY=VALUE", "network, samples: settings over the variant, with commas between"},
        {"tables", "DIR",
         "endgame tables to learn from, to keep errors out of games or a book, or for puzzles"},
        {"games", "N", "games, or hands, in a round; in all the shards; or in each match of a fit"},
        {"seed", "N", "of the first weights and the games (1)"},
        {"rounds", "N", "rounds of self-play and learning, or passes over the samples"},
        {"dir", "DIR", "network: keeps the run, so that the same command goes on with it (training-GAME)"},
        {"shard", "I/N", "samples: plays games I, I+N, I+2N and so on"},
        {"positions", "N", "book: how many are searched; puzzles: how many are kept"},
        {"hands", "N", "policy: hands in the last round of fitting (50000)"}};
}

constexpr search::Nodes most_nodes = 1'000'000'000'000;

template <typename Number>
void read_count(Flags& flags, std::string_view name, Number& value, std::type_identity_t<Number> most) {
    value = flags.number<Number>(name, 1, most).value_or(value);
}

void read_start(Flags& flags, TrainingOptions& options) {
    read_count(flags, "seed", options.seed, ~std::uint64_t{0});
    options.first_network = flags.value("from").text().value_or("");
}

/// What a board game's network and its samples share. Returns the name of the variant, or of the game for its
/// default.
std::string_view read_common(Flags& flags, std::string_view game_name, TrainingOptions& options) {
    read_start(flags, options);
    options.tables = flags.value("tables").text().value_or("");
    const GameType& game = **find_game(game_name);
    const auto given =
        with_settings(game, {.variant = flags.text("variant")}, join(flags.texts("rule"), ","));
    const auto rules = flags.objections().accept(given ? RuleSet::of(game, *given) : given.error());
    options.rules = rules ? rules->rules() : Rules();
    return rules && rules->variant().name != game.variants.front() ? rules->variant().name : game.name;
}

void read_network_options(Flags& flags, Request& request) {
    constexpr int usual_passes = 10;
    TrainingOptions& options = request.recipe.network.options;
    const std::string_view name = read_common(flags, request.recipe.game, options);
    options.folder = flags.value("dir").text().value_or(fmt::format("training-{}", name));
    options.kept = flags.number("keep", 0, 99).value_or(0);
    if (options.kept > 0 && options.first_network.empty()) {
        flags.objections().raise("--keep needs --from, to name the network that is kept");
    }
    options.samples.assign(flags.operands().begin() + 2, flags.operands().end());
    if (options.samples.empty()) {
        request.threads = flags.threads();
        read_count(flags, "nodes", options.nodes, most_nodes);
        read_count(flags, "games", options.games, 20'000);
    } else {
        options.rounds = usual_passes;
    }
    read_count(flags, "rounds", options.rounds, 100'000);
}

void read_shared_network_options(Flags& flags, Request& request) {
    TrainingOptions& options = request.recipe.network.options;
    read_start(flags, options);
    options.folder = flags.value("dir").text().value_or(fmt::format("training-{}", request.recipe.game));
    request.threads = flags.threads();
    read_count(flags, "games", options.games, 500'000);
    read_count(flags, "rounds", options.rounds, 100'000);
    if (flags.operands().size() > 2) {
        flags.objections().raise("the network for {} learns only from its own games, not from files",
                                 request.recipe.game);
    }
}

void read_prospect_options(Flags& flags, Request& request) {
    TrainingOptions& options = request.recipe.prospects.options;
    read_start(flags, options);
    options.tables = flags.value("tables").text().value_or("");
    if (options.tables.empty()) {
        flags.objections().raise("name the folder of the whole tables with --tables");
    }
    request.threads = flags.threads();
    read_count(flags, "nodes", options.nodes, most_nodes);
    read_count(flags, "games", options.games, 100'000);
    read_count(flags, "rounds", options.rounds, 100'000);
}

void read_sample_options(Flags& flags, Request& request) {
    constexpr int most_games = 1'000'000'000;
    // A shard's text is held in memory, and must be small enough to be read again.
    constexpr int most_games_in_a_shard = 150'000;
    TrainingOptions& options = request.recipe.samples.options;
    read_common(flags, request.recipe.game, options);
    request.threads = flags.threads();
    read_count(flags, "nodes", options.nodes, most_nodes);
    read_count(flags, "games", options.games, most_games);
    std::tie(options.shard, options.shards) = flags.value("shard").share_of(options.games);
    if (options.games / options.shards > most_games_in_a_shard) {
        flags.objections().raise("one file holds at most {} games; share them out with --shard",
                                 most_games_in_a_shard);
    }
}

void read_study_options(Flags& flags, Request& request, StudyOptions& options) {
    options.game = *find_game(request.recipe.game);
    request.threads = flags.threads();
    read_count(flags, "seed", options.seed, ~std::uint64_t{0});
    if (request.product == Product::puzzles) {
        read_count(flags, "positions", options.games, 100'000);
        options.tables =
            request.recipe.proves_puzzles_by_tables ? flags.value("tables").text().value_or("") : "";
        return;
    }
    read_count(flags, "games", options.games, 1'000'000);
    const auto rules =
        flags.objections().accept(RuleSet::of(*options.game, {.variant = flags.text("variant")}));
    options.rules = rules ? rules->rules() : Rules();
}

void read_options(Flags& flags, Request& request) {
    switch (request.product) {
    case Product::network:
        (request.recipe.has_one_network_for_all_rules ? read_shared_network_options : read_network_options)(
            flags, request);
        break;
    case Product::prospects:
        read_prospect_options(flags, request);
        break;
    case Product::samples:
        read_sample_options(flags, request);
        break;
    case Product::book:
        request.threads = flags.threads();
        request.recipe.book.options.network = flags.value("from").text().value_or("");
        request.recipe.book.options.tables = flags.value("tables").text().value_or("");
        read_count(flags, "nodes", request.recipe.book.options.nodes, most_nodes);
        read_count(flags, "positions", request.recipe.book.options.positions, 1'000'000);
        break;
    case Product::chances:
        read_study_options(flags, request, request.recipe.chances.options);
        break;
    case Product::ratings:
        read_study_options(flags, request, request.recipe.ratings.options);
        break;
    case Product::puzzles:
        read_study_options(flags, request, request.recipe.puzzles.options);
        break;
    case Product::policy:
        int& hands = request.recipe.policy.options.hands;
        hands = flags.number("hands", 10, 100'000'000).value_or(hands);
        break;
    }
}

}  // namespace

Result<Request> read_command_line(const std::vector<std::string>& words) {
    Result<Flags> flags = Flags::read(words, known_flags(), usage);
    if (!flags) {
        return flags.error();
    }
    if (const auto answer = flags->answer("parlour-train")) {
        return Request{.help = *answer};
    }
    const std::vector<std::string>& operands = flags->operands();
    const auto product =
        operands.size() >= 2 ? find_named<Product>(product_names, operands[0]) : std::nullopt;
    if (!product || (operands.size() > 2 && product != Product::network)) {
        return fail(
            errors::bad_argument,
            "say network, prospects, samples, book, policy, chances, ratings or puzzles, and then the game");
    }
    const auto recipe = find_recipe(operands[1], *product);
    if (!recipe) {
        return recipe.error();
    }
    Request request{.product = *product, .recipe = *recipe, .output = flags->text("output").value_or("")};
    read_options(*flags, request);
    const std::string task = operands.size() > 2 ? "a network from samples"
                                                 : (operands[0].ends_with('s') ? "" : "a ") + operands[0];
    if (const auto finished = flags->finish(task); !finished) {
        return finished.error();
    }
    if (request.output.empty()) {
        return fail(errors::bad_argument, "name the file to write with --output");
    }
    return request;
}

}  // namespace parlour::train
