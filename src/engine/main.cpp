#include <cstdio>
#include <exception>

#include <fmt/core.h>

#include "engine/command_line.hpp"
#include "engine/servers/relay.hpp"
#include "engine/servers/stdio.hpp"
#include "engine/servers/streams.hpp"
#include "engine/servers/tcp.hpp"

namespace parlour::engine {
namespace {

Result<void> run(const Invocation& invocation) {
    fill_closed_streams();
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

int report(const std::string& message, int status) {
    static_cast<void>(std::fputs(("parlour-engine: " + message + "\n").c_str(), stderr));
    return status;
}

}  // namespace
}  // namespace parlour::engine

int main(int argc, char** argv) {
    using namespace parlour;
    constexpr int failure = 1;
    constexpr int bad_usage = 2;
    try {
        const auto invocation = engine::read_command_line({argv + 1, argv + argc});
        if (!invocation) {
            return engine::report(invocation.error().message, bad_usage);
        }
        const auto done = engine::run(*invocation);
        if (!done) {
            return engine::report(done.error().message,
                                  done.error().code == errors::bad_argument ? bad_usage : failure);
        }
        return 0;
    } catch (const std::exception& error) {
        return engine::report(error.what(), failure);
    }
}
