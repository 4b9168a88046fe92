#pragma once

#include <optional>
#include <string_view>

#include "clients/web/server/net/http.hpp"

namespace parlour::web {

/// One of the page's files, which are built into the program.
std::optional<HttpAnswer> page_file(std::string_view path, bool takes_gzip);

}  // namespace parlour::web
