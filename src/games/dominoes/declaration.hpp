#pragma once

#include "games/declaration.hpp"

namespace parlour::dominoes {

Declaration declaration();

}  // namespace parlour::dominoes
