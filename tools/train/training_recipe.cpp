#include "tools/train/syllabus.hpp"

#include "games/registry.hpp"

namespace parlour::train {

bool Syllabus::offers(Product product) const {
    return std::array{train_network != nullptr, write_book != nullptr,
                      fit_policy != nullptr}[static_cast<std::size_t>(product)];
}

Result<std::string> Syllabus::make(Product product, const Workers& workers) const {
    switch (product) {
    case Product::book:
        return write_book(book_order, workers);
    case Product::policy:
        return fit_policy(policy_hands, workers);
    default:
        return train_network(course, workers);
    }
}

Result<Syllabus> find_syllabus(std::string_view game, Product product) {
    const auto type = find_game(game);
    if (!type) {
        return type.error();
    }
    for (const Syllabus& syllabus : {merrills_syllabus(), oware_syllabus(), dominoes_syllabus()}) {
        if (syllabus.game == (*type)->name && syllabus.offers(product)) {
            return syllabus;
        }
    }
    return fail(errors::bad_argument, "{} has no {}", (*type)->name,
                product_names[static_cast<std::size_t>(product)]);
}

}  // namespace parlour::train
