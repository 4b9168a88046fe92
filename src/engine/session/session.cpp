#include "engine/session/session.hpp"

#include <utility>

#include "engine/session/engine.hpp"

namespace parlour::engine {

Session::Session(const SessionOptions& options, Host& host, Outlet& outlet)
    : inbox_(outlet), worker_([this, options, &host, &outlet] {
          work(options, host, outlet);
          is_finished_ = true;
          outlet.wake();
      }) {}

void Session::receive(const protocol::InputLine& line) {
    if (line.is_too_long) {
        inbox_.post(protocol::refuse_long_line(line.text), line.text.size());
    } else if (auto command = protocol::parse_command(line.text)) {
        inbox_.post(*std::move(command), line.text.size());
    }
}

void Session::work(const SessionOptions& options, Host& host, Outlet& outlet) {
    Engine engine(options, {host, inbox_, outlet});
    while (const auto command = inbox_.next()) {
        outlet.wait_for_room();
        engine.execute(*command);
    }
}

}  // namespace parlour::engine
