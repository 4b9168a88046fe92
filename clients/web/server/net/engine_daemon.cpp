#include "clients/web/server/net/engine_daemon.hpp"

#include "base/text.hpp"
#include "clients/web/server/messages/errors.hpp"
#include "clients/web/server/tables/visitors.hpp"

namespace parlour::web {

Result<EngineDaemon> EngineDaemon::start() {
    EngineDaemon daemon;
    daemon.endpoint_ = {.address = protocol::Address(), .token = fresh_token()};
    const auto launched = daemon.launch();
    if (!launched) {
        return launched.error();
    }
    const protocol::Received said = daemon.link_->receive(protocol::after(std::chrono::seconds(20)));
    const auto address = protocol::parse_address(said.line.substr(said.line.rfind(' ') + 1));
    if (!address) {
        return fail(errors::cannot_start, "the engine {} did not start",
                    quote(daemon.endpoint_.program.command));
    }
    daemon.endpoint_.address = *address;
    return daemon;
}

void EngineDaemon::watch() {
    constexpr core::Milliseconds shortest_life{500};
    if (link_ && link_->receive(protocol::at_once).status == protocol::LinkStatus::closed) {
        log_fault("the engine has ended, and is being started again");
        link_.reset();
    }
    if (!link_ && core::steady_time() - launched_at_ > shortest_life) {
        ++restarts_;
        if (const auto launched = launch(); !launched) {
            log_fault(launched.error().message);
        }
    }
}

Result<void> EngineDaemon::launch() {
    launched_at_ = core::steady_time();
    // The token goes down a pipe, where no other user can read it. A table may have four sessions.
    auto link =
        protocol::Link::start({endpoint_.program.command,
                               {"--listen", endpoint_.address->text(), "--token-file", "/dev/stdin",
                                "--max-clients", "12000", "--log-level", "error"}},
                              [](std::string_view line) { log_fault("the engine: " + printable(line)); });
    if (!link) {
        return link.error();
    }
    link->send(*endpoint_.token, protocol::at_once);
    link->close_input();
    link_ = *std::move(link);
    return {};
}

}  // namespace parlour::web
