#include <array>
#include <future>

#include <netinet/in.h>
#include <sys/socket.h>

#include <boost/test/unit_test.hpp>

#include "tests/link/patience.hpp"
#include "tests/support/results.hpp"

namespace parlour::protocol {
namespace {

/// A free port on the loopback interface, which refuses connections until `listen`.
class Port {
public:
    Port() {
        sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof place;
        BOOST_REQUIRE(::bind(socket_.number(), reinterpret_cast<sockaddr*>(&place), size) == 0);
        ::getsockname(socket_.number(), reinterpret_cast<sockaddr*>(&place), &size);
        address_.port = ntohs(place.sin_port);
    }

    const Address& address() const { return address_; }
    void listen() const { ::listen(socket_.number(), 1); }
    Descriptor accept() const { return Descriptor(::accept(socket_.number(), nullptr, nullptr)); }

    /// Takes one connection, says `greeting`, and gives back all that the client sent.
    std::future<std::string> serve(std::string greeting) const {
        listen();
        return std::async(std::launch::async, [this, greeting = std::move(greeting)] {
            const Descriptor client = accept();
            ::send(client.number(), greeting.data(), greeting.size(), MSG_NOSIGNAL);
            std::array<char, 256> heard{};
            ::recv(client.number(), heard.data(), heard.size() - 1, MSG_WAITALL);
            ::send(client.number(), "bye", 3, MSG_NOSIGNAL);
            return std::string(heard.data());
        });
    }

private:
    Descriptor socket_{::socket(AF_INET, SOCK_STREAM, 0)};
    Address address_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(tcp)

BOOST_AUTO_TEST_CASE(the_token_goes_first_and_answers_follow_a_half_close) {
    const Port port;
    auto heard = port.serve("authok\r\n");
    Link link = test::must(Link::connect(port.address(), "secret", in_good_time()));
    BOOST_TEST(!link.pid());
    link.send("uci", in_good_time());
    link.close_input();
    BOOST_TEST(link.receive(in_good_time()).line == "bye");
    BOOST_CHECK(link.receive(in_good_time()).status == LinkStatus::closed);
    BOOST_TEST(heard.get() == "auth secret\nuci\n");
}

BOOST_AUTO_TEST_CASE(a_failure_to_connect_names_its_cause) {
    const Port port;
    const auto cause = [&port](Deadline deadline) {
        return Link::connect(port.address(), "secret", deadline).error().message;
    };
    BOOST_TEST(cause(in_good_time()).ends_with(port.address().text() + ": Connection refused"));
    const auto heard = port.serve("no\n");
    BOOST_TEST(cause(in_good_time()).ends_with("the token was refused: no"));
    heard.wait();
    BOOST_TEST(cause(shortly()).ends_with("the token got no answer"));
}

BOOST_AUTO_TEST_CASE(a_dropped_connection_raises_no_signal) {
    const Port port;
    port.listen();
    Link link = test::must(Link::connect(port.address(), std::nullopt, in_good_time()));
    port.accept().close();
    LinkStatus status = LinkStatus::ok;
    for (const Deadline deadline = in_good_time(); status == LinkStatus::ok && !has_passed(deadline);) {
        status = link.send("isready", deadline);
    }
    BOOST_CHECK(status == LinkStatus::closed);
    BOOST_CHECK(link.receive(in_good_time()).status == LinkStatus::closed);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::protocol
