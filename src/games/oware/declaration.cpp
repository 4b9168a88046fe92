#include "games/oware/declaration.hpp"

namespace parlour::oware {

Declaration declaration() {
    return {.settings = {{.key = "grand_slam",
                          .label = "Grand slam",
                          .help = "A move that would take all the other side's seeds: it takes none, is not "
                                  "allowed, or takes them",
                          .values = {"void", "illegal", "captures"}},
                         {.key = "cycle",
                          .label = "Seeds at a cycle",
                          .help = "Who gets the seeds on the board when a cycle ends the game",
                          .values = {"own", "nobody"}},
                         {.key = "repetitions",
                          .label = "Repetitions",
                          .help = "The occurrence of a position that ends the game",
                          .values = {"3", "2"},
                          .flag = "repetitions",
                          .option = "Repetitions",
                          .tag = "Repetitions",
                          .field = &Rules::repetitions}},
            .variants = {{.name = "abapa", .title = "Oware Abapa", .label = "Abapa"},
                         {.name = "awari",
                          .title = "Oware Awari",
                          .label = "Awari",
                          .defaults = VariantDefaults("grand_slam=illegal")}}};
}

}  // namespace parlour::oware
