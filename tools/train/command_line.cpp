#include "tools/train/command_line.hpp"

#include "base/text.hpp"
#include "cli/flags.hpp"
#include "games/rule_set.hpp"

namespace parlour::train {
namespace {

constexpr std::string_view usage = R"(Usage: parlour-train network GAME --output FILE [FLAG]...
       parlour-train book GAME --output FILE [FLAG]...
       parlour-train policy dominoes --output FILE [--hands N]

Trains a network or a policy by self-play, or searches openings with the built-in network.
GAME is merrills or oware. The defaults are those that made the engine's own files:

  parlour-train network oware --output src/players/oware/network.bin
  parlour-train book oware --output src/players/oware/book.bin
  parlour-train policy dominoes --output src/players/dominoes/policy.cpp
)";

std::vector<Flag> known_flags() {
    return {
        {"output", "FILE", "a new file, an earlier one of the same kind, or - for standard output"},
        {"nodes", "N", "for each move by the end of the run, or each position of the book"},
        {"threads", "N", "changes only the time taken (all cores)"},
        {"variant", "NAME", "network: the variant that it is for (the game's default)"},
        {"rule", "KEY=VALUE", "network: a setting over the variant; may be repeated"},
        {"from", "FILE", "network: begins with this network of the same shape"},
        {"rounds", "N", "network: rounds of self-play and learning"},
        {"games", "N", "network: games in each round"},
        {"seed", "N", "network: of the first weights and the games (1)"},
        {"dir", "DIR", "network: keeps the run, so that the same command goes on with it (training-GAME)"},
        {"positions", "N", "book: how many are searched"},
        {"hands", "N", "policy: hands in the last round of fitting (50000)"}};
}

void read_settings(Flags& flags, Request& request) {
    TrainingRecipe& recipe = request.recipe;
    if (request.product == Product::policy) {
        recipe.policy.options.hands =
            flags.number("hands", 10, 100'000'000).value_or(recipe.policy.options.hands);
        return;
    }
    request.threads = flags.threads();
    const auto read = [&flags]<typename Number>(std::string_view name, Number& value,
                                                std::type_identity_t<Number> most) {
        value = flags.number<Number>(name, 1, most).value_or(value);
    };
    constexpr search::Nodes most_nodes = 1'000'000'000'000;
    if (request.product == Product::book) {
        read("nodes", recipe.book.options.nodes, most_nodes);
        read("positions", recipe.book.options.positions, 1'000'000);
        return;
    }
    TrainingOptions& options = recipe.network.options;
    read("nodes", options.nodes, most_nodes);
    read("rounds", options.rounds, 100'000);
    read("games", options.games, 20'000);
    read("seed", options.seed, ~std::uint64_t{0});
    options.first_network = flags.text("from").value_or("");
    options.folder = flags.text("dir").value_or("");
}

/// Each variant's run has a folder of its own, unless one was named.
Result<void> read_rules(Flags& flags, TrainingRecipe& recipe) {
    const GameType& game = **find_game(recipe.game);
    const auto given =
        with_settings(game, {.variant = flags.text("variant")}, join(flags.texts("rule"), ","));
    const auto rules = given ? RuleSet::of(game, *given) : given.error();
    if (!rules) {
        return rules.error();
    }
    TrainingOptions& options = recipe.network.options;
    options.rules = rules->rules();
    if (const std::string_view variant = rules->variant().name; options.folder.empty()) {
        options.folder = fmt::format("training-{}", variant == game.variants.front() ? game.name : variant);
    }
    return {};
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
        operands.size() == 2 ? find_named<Product>(product_names, operands[0]) : std::nullopt;
    if (!product) {
        return fail(errors::bad_argument, "say network, book or policy, and then the game");
    }
    const auto recipe = find_recipe(operands[1], *product);
    if (!recipe) {
        return recipe.error();
    }
    Request request{.product = *product, .recipe = *recipe, .output = flags->text("output").value_or("")};
    read_settings(*flags, request);
    if (*product == Product::network) {
        if (const auto read = read_rules(*flags, request.recipe); !read) {
            return read.error();
        }
    }
    if (const auto finished = flags->finish("a " + operands[0]); !finished) {
        return finished.error();
    }
    if (request.output.empty()) {
        return fail(errors::bad_argument, "name the file to write with --output");
    }
    return request;
}

}  // namespace parlour::train
