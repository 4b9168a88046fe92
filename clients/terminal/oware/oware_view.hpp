#pragma once

#include "clients/terminal/view.hpp"

namespace parlour::terminal {

const View& oware_view();

}  // namespace parlour::terminal
