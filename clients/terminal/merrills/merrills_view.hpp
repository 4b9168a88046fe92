#pragma once

#include "clients/terminal/view.hpp"

namespace parlour::terminal {

const View& merrills_view();

}  // namespace parlour::terminal
