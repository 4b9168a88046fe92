#include <fmt/core.h>

#include "cli/tool.hpp"
#include "engine/command_line.hpp"
#include "engine/servers/relay.hpp"
#include "engine/servers/stdio.hpp"
#include "engine/servers/tcp.hpp"

namespace parlour::engine {
namespace {

Result<void> serve(const Invocation& invocation) {
    Host host(invocation.allowance);
    switch (invocation.mode) {
    case Invocation::Mode::print:
        fmt::print("{}", invocation.text);
        return {};
    case Invocation::Mode::bench:
        return serve_stdio(invocation.options, host, "bench");
    case Invocation::Mode::listen:
        return serve_tcp(invocation.daemon, invocation.options, host);
    case Invocation::Mode::connect:
        return relay(invocation.daemon.address, invocation.daemon.token, invocation.option_commands);
    case Invocation::Mode::stdio:
        break;
    }
    return serve_stdio(invocation.options, host);
}

Result<void> run(const std::vector<std::string>& words) {
    const auto invocation = read_command_line(words);
    return invocation ? serve(*invocation) : Error{errors::bad_argument, invocation.error().message};
}

}  // namespace
}  // namespace parlour::engine

int main(int argc, char** argv) {
    return parlour::run_tool("parlour-engine", {argv + 1, argv + argc}, parlour::engine::run);
}
