#pragma once

#include <string>

namespace parlour::engine {

/// The answer to `query catalogue`: every game's variants and settings, on one line.
std::string catalogue_json();

}  // namespace parlour::engine
