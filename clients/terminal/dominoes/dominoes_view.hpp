#pragma once

#include "clients/terminal/view.hpp"

namespace parlour::terminal {

const View& dominoes_view();

}  // namespace parlour::terminal
