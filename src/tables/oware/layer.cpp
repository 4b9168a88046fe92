#include "tables/oware/layer.hpp"

#include "games/oware/notation.hpp"

namespace parlour::oware {

tables::TableSpec Layer::spec() const {
    return {static_cast<std::size_t>(seeds),
            fmt::format("oware/{}-{}", variant_names[static_cast<std::size_t>(variant)], seeds), slots()};
}

Halves Layer::houses_at(std::size_t slot) const {
    Halves houses{};
    std::size_t place = seeds + dividers;
    for (std::size_t house = dividers; house > 0; --house) {
        int count = 0;
        while (tables::binomials[house][--place] > slot) {
            ++count;
        }
        slot -= tables::binomials[house][place];
        houses.add(static_cast<int>(house < houses_per_row ? house : house - houses_per_row + far_row),
                   count);
    }
    houses.add(0, static_cast<int>(place));
    return houses;
}

tables::Catalogue table_catalogue(Variant variant) {
    tables::Catalogue catalogue;
    for (int seeds = 0; seeds <= most_table_seeds; ++seeds) {
        catalogue.push_back(Layer{variant, seeds}.spec());
    }
    return catalogue;
}

}  // namespace parlour::oware
