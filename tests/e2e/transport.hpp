#pragma once

#include <boost/mpl/list.hpp>

#include "tests/e2e/conversation.hpp"

namespace parlour::test {

struct OverPipes : Conversation {
    explicit OverPipes(const std::vector<std::string>& arguments = {}) : Conversation(start(arguments)) {}
};

struct OverLoopback : private Daemon, Conversation {
    explicit OverLoopback(const std::vector<std::string>& arguments = {})
        : Daemon(arguments), Conversation(Daemon::connect()) {}
};

/// A connection must behave exactly as standard input does, so each rule is tested on both.
using Transports = boost::mpl::list<OverPipes, OverLoopback>;

}  // namespace parlour::test
