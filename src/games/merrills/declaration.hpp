#pragma once

#include "games/declaration.hpp"

namespace parlour::merrills {

Declaration declaration();

}  // namespace parlour::merrills
