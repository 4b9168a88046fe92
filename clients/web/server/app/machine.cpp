#include "clients/web/server/app/machine.hpp"

#include <array>
#include <cstdlib>
#include <thread>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/wait.h>

#include <boost/asio/ip/host_name.hpp>

#include "base/text.hpp"

namespace parlour::web {

std::vector<std::string> machine_names() {
    const std::string name = to_lower(boost::asio::ip::host_name());
    return {name, name + ".local"};
}

std::string network_address() {
    std::array<char, INET_ADDRSTRLEN> text{"127.0.0.1"};
    ifaddrs* all = nullptr;
    ::getifaddrs(&all);
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                        text.size());
            break;
        }
    }
    ::freeifaddrs(all);
    return text.data();
}

void open_in_browser(const std::string& url) {
    if (::secure_getenv("DISPLAY") == nullptr && ::secure_getenv("WAYLAND_DISPLAY") == nullptr) {
        return;
    }
    // In a session of its own, so that the browser outlives the server and its Ctrl-C.
    std::array<std::string, 3> words{"setsid", "xdg-open", url};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (pid_t child = 0;
        ::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0) {
        std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
    }
    ::posix_spawn_file_actions_destroy(&actions);
}

}  // namespace parlour::web
