#pragma once

#include <string>
#include <vector>

// What the server needs of the machine that it runs on.
namespace parlour::web {

/// Its host name, and that name under `.local`.
std::vector<std::string> machine_names();

/// An IPv4 address at which others on its network can reach it, or else loopback's.
std::string network_address();

/// On a desktop. Elsewhere it does nothing.
void open_in_browser(const std::string& url);

}  // namespace parlour::web
