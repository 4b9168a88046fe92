#include "protocol/link/socket.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include "protocol/link/errors.hpp"

namespace parlour::protocol {
namespace {

/// The `errno` of the attempt, or 0.
int try_connecting(const Descriptor& socket, const addrinfo& peer, Deadline deadline) {
    if (!socket || (::connect(socket.number(), peer.ai_addr, peer.ai_addrlen) != 0 && errno != EINPROGRESS)) {
        return errno;
    }
    std::array watched{pollfd{socket.number(), POLLOUT}};
    if (!poll_until(watched, deadline)) {
        return ETIMEDOUT;
    }
    int failure = 0;
    socklen_t size = sizeof failure;
    return ::getsockopt(socket.number(), SOL_SOCKET, SO_ERROR, &failure, &size) == 0 ? failure : errno;
}

}  // namespace

Result<Descriptor> connect_socket(const Address& address, Deadline deadline) {
    const auto refuse = [&address](std::string_view reason) {
        return fail(errors::cannot_connect, "cannot connect to {}: {}", address.text(), reason);
    };
    const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    const std::string port = std::to_string(address.port);
    if (const int failure = ::getaddrinfo(address.host.c_str(), port.c_str(), &wanted, &found)) {
        return refuse(::gai_strerror(failure));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> peers(found, ::freeaddrinfo);

    int failure = 0;
    for (const addrinfo* peer = peers.get(); peer != nullptr; peer = peer->ai_next) {
        Descriptor socket(::socket(peer->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        failure = try_connecting(socket, *peer, deadline);
        if (failure == 0) {
            constexpr int on = 1;
            ::setsockopt(socket.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            ::setsockopt(socket.number(), SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
            return socket;
        }
    }
    return refuse(system_message(failure));
}

}  // namespace parlour::protocol
