#include "tools/train/training_recipe.hpp"

#include "games/registry.hpp"
#include "system/output.hpp"
#include "tools/train/coach/makers.hpp"

namespace parlour::train {
namespace {

auto with_maker(const TrainingRecipe& recipe, Product product, auto use) {
    switch (product) {
    case Product::network:
        return use(recipe.network);
    case Product::prospects:
        return use(recipe.prospects);
    case Product::book:
        return use(recipe.book);
    case Product::samples:
        return use(recipe.samples);
    case Product::policy:
        return use(recipe.policy);
    case Product::chances:
        return use(recipe.chances);
    case Product::ratings:
        return use(recipe.ratings);
    case Product::puzzles:
        break;
    }
    return use(recipe.puzzles);
}

std::string_view name_of(Product product) {
    return product_names[static_cast<std::size_t>(product)];
}

}  // namespace

Result<void> TrainingRecipe::write(Product product, const std::filesystem::path& output,
                                   const Workers& workers) const {
    const std::string_view name = name_of(product == Product::prospects ? Product::network : product);
    const std::string kind_name =
        fmt::format("a {}{} for {}", name.ends_with('s') ? "file of " : "", name, game);
    return with_maker(*this, product, [&](const auto& maker) -> Result<void> {
        const OutputKind kind{kind_name, maker.recognises};
        if (auto checked = check_output(output, kind); !checked) {
            return checked;
        }
        const Result<std::string> bytes = maker.make(maker.options, workers);
        return bytes ? write_output(output, kind, *bytes) : bytes.error();
    });
}

Result<TrainingRecipe> find_recipe(std::string_view game, Product product) {
    const auto type = find_game(game);
    if (!type) {
        return type.error();
    }
    for (TrainingRecipe recipe : {merrills_recipe(), oware_recipe(), dominoes_recipe()}) {
        recipe.ratings = ratings_maker();
        if (recipe.game == (*type)->name &&
            with_maker(recipe, product, [](const auto& maker) { return maker.make != nullptr; })) {
            return recipe;
        }
    }
    return fail(errors::bad_argument, "{} has no {}", (*type)->name, name_of(product));
}

}  // namespace parlour::train
