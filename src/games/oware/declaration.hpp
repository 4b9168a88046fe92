#pragma once

#include "games/declaration.hpp"

namespace parlour::oware {

Declaration declaration();

}  // namespace parlour::oware
