#include "tools/solve/registry.hpp"

#include "tools/solve/merrills/solvable.hpp"
#include "tools/solve/oware/solvable.hpp"

namespace parlour::solve {

std::vector<SolvableGame> solvable_games() {
    return {merrills::solvable_game(), oware::solvable_game()};
}

}  // namespace parlour::solve
