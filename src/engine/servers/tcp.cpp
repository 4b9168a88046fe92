#include "engine/servers/tcp.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <functional>
#include <map>
#include <utility>

#include <poll.h>
#include <sys/eventfd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "engine/servers/admission.hpp"
#include "engine/servers/client.hpp"
#include "engine/servers/log.hpp"
#include "engine/servers/signals.hpp"
#include "engine/servers/status_server.hpp"
#include "system/process.hpp"

namespace parlour::engine {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Failure = boost::system::error_code;

std::string text_of(const tcp::endpoint& endpoint) {
    return protocol::Address{endpoint.address().to_string(), endpoint.port()}.text();
}

void configure(tcp::socket& socket) {
    // A fixed buffer, or a client that has stopped reading could hold megabytes of the kernel's.
    constexpr int send_buffer = 64 << 10;
    constexpr int seconds_before_probing = 30;
    Failure ignored;
    socket.non_blocking(true, ignored);
    socket.set_option(tcp::no_delay(true), ignored);
    socket.set_option(tcp::socket::send_buffer_size(send_buffer), ignored);
    socket.set_option(tcp::socket::keep_alive(true), ignored);
    setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_KEEPIDLE, &seconds_before_probing, sizeof(int));
}

/// Asio may wake a new socket with an event that was meant for one just closed, so the kernel is asked.
bool is_broken(tcp::socket& socket) {
    pollfd state{.fd = socket.native_handle(), .events = POLLPRI};
    return !socket.is_open() || ::poll(&state, 1, 0) != 0;
}

/// Moves bytes between sockets and clients, on one thread. Handlers name a connection by its number, so
/// a handler that runs after its connection has gone does nothing.
class Daemon {
public:
    Daemon(const DaemonSettings& settings, const SessionOptions& options, Host& host)
        : service_{settings, options, host} {
        for (const int number : stop_signals()) {
            signals_.add(number);
        }
    }

    Result<void> run() {
        if (auto listening = listen(); !listening) {
            return listening;
        }
        signals_.async_wait([this](Failure /*failure*/, int /*signal*/) { shut_down(); });
        tick();
        context_.run();
        settings_.log.write(LogLevel::info, "stopped");
        return {};
    }

private:
    using Number = std::uint64_t;

    struct Connection {
        tcp::socket socket;
        std::unique_ptr<Client> client;
        std::array<char, 4096> input;
        bool is_reading = false;
        bool awaits_room = false;
    };

    static bool holds_stranger(const std::pair<const Number, Connection>& entry) {
        return entry.second.client->is_stranger();
    }

    /// A handler that takes one step on a connection, if it is still there, and then serves it.
    template <typename Step>
    auto then(Number number, Step step) {
        return [this, number, step](auto... results) {
            if (const auto found = connections_.find(number); found != connections_.end()) {
                step(found->second, results...);
                serve(number);
            }
        };
    }

    Result<void> listen() {
        const protocol::Address& address = settings_.address;
        try {
            const tcp::endpoint endpoint =
                *tcp::resolver(context_)
                     .resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service)
                     .begin();
            if (!endpoint.address().is_loopback() && !settings_.token) {
                return fail(errors::bad_argument, "listening on {}, beyond loopback, needs --token-file",
                            address.host);
            }
            acceptor_ = tcp::acceptor(context_, endpoint);
            acceptor_.non_blocking(true);
        } catch (const boost::system::system_error& error) {
            return fail(errors::cannot_listen, "cannot listen on {}: {}", address.text(),
                        error.code().message());
        }
        std::string news = fmt::format("listening on {}\n", text_of(acceptor_.local_endpoint()));
        if (settings_.metrics) {
            const auto served =
                serve_status(context_, *settings_.metrics,
                             {.is_healthy = [this] { return !closing_time_; },
                              .metrics =
                                  [this] {
                                      return service_.metrics.text(service_.places_taken,
                                                                   settings_.max_clients, service_.host);
                                  }});
            if (!served) {
                return served.error();
            }
            news += fmt::format("metrics on {}\n", served->text());
        }
        fmt::print("{}", news);
        static_cast<void>(std::fflush(stdout));
        return {};
    }

    void await_connection() {
        is_accepting_ = true;
        acceptor_.async_wait(tcp::acceptor::wait_read, [this](Failure /*failure*/) {
            is_accepting_ = false;
            if (acceptor_.is_open() && accept()) {
                await_connection();
            }
        });
    }

    /// False if it fails, and the next tick tries again. The spare descriptor is given up for the new socket,
    /// so that even the client which is one too many gets an answer.
    bool accept() {
        keep_spare();
        spare_.close();
        Failure failure;
        tcp::socket socket = acceptor_.accept(failure);
        const bool has_room = keep_spare();
        if (!failure) {
            add(std::move(socket), has_room);
        } else if (failure != asio::error::would_block) {
            settings_.log.write(LogLevel::error, "cannot accept: " + failure.message());
            return false;
        }
        return true;
    }

    /// False if there is no descriptor to spare, even after closing every stranger.
    bool keep_spare() {
        while (!spare_) {
            spare_ = Descriptor(::eventfd(0, EFD_CLOEXEC));
            if (!spare_ && !close_oldest_stranger()) {
                return false;
            }
        }
        return true;
    }

    bool close_oldest_stranger() {
        const auto oldest = std::ranges::find_if(connections_, holds_stranger);
        if (oldest == connections_.end()) {
            return false;
        }
        oldest->second.client->evict();
        send(oldest->first, oldest->second);
        connections_.erase(oldest);
        return true;
    }

    void add(tcp::socket socket, bool has_room) {
        constexpr std::size_t spare_strangers = 256;
        const std::size_t most_strangers = settings_.max_clients + spare_strangers;
        if (connections_.size() >= most_strangers &&
            std::cmp_greater_equal(std::ranges::count_if(connections_, holds_stranger), most_strangers)) {
            close_oldest_stranger();
        }
        configure(socket);
        const Number number = ++last_number_;
        Failure ignored;
        auto client = std::make_unique<Client>(
            text_of(socket.remote_endpoint(ignored)), service_,
            [this, number] { asio::post(context_, [this, number] { serve(number); }); });
        if (has_room) {
            client->welcome();
        } else {
            client->dismiss(fail(errors::too_many_clients, "the daemon has no file descriptor left"));
        }
        watch_for_reset(
            number,
            connections_.emplace(number, Connection{std::move(socket), std::move(client)}).first->second);
        serve(number);
    }

    /// A reset must end the search even while nothing is being read or written.
    void watch_for_reset(Number number, Connection& connection) {
        connection.socket.async_wait(tcp::socket::wait_error,
                                     then(number, [this, number](Connection& woken, Failure failure) {
                                         if (failure) {
                                             return;
                                         }
                                         if (is_broken(woken.socket)) {
                                             woken.client->drop("the connection was reset");
                                         } else {
                                             watch_for_reset(number, woken);
                                         }
                                     }));
    }

    /// Sends, closes or reads, as the connection now needs. Called after every event.
    void serve(Number number) {
        const auto found = connections_.find(number);
        if (found == connections_.end()) {
            return;
        }
        Connection& connection = found->second;
        Client& client = *connection.client;
        send(number, connection);
        Failure ignored;
        if (client.is_closed()) {
            connection.socket.close(ignored);
        } else if (client.has_said_all()) {
            connection.socket.shutdown(tcp::socket::shutdown_send, ignored);
        }
        if (client.is_gone()) {
            connections_.erase(found);
            stop_if_done();
        } else if (client.wants_input() && !std::exchange(connection.is_reading, true)) {
            connection.socket.async_read_some(asio::buffer(connection.input), then(number, take_input));
        }
    }

    void send(Number number, Connection& connection) {
        Failure failure;
        connection.client->send([&](std::string_view bytes) {
            return connection.socket.write_some(asio::buffer(bytes.data(), bytes.size()), failure);
        });
        if (failure && failure != asio::error::would_block) {
            connection.client->drop(failure.message());
        } else if (connection.client->has_output() && !std::exchange(connection.awaits_room, true)) {
            connection.socket.async_wait(
                tcp::socket::wait_write,
                then(number, [](Connection& ready, Failure /*failure*/) { ready.awaits_room = false; }));
        }
    }

    static void take_input(Connection& connection, Failure failure, std::size_t size) {
        connection.is_reading = false;
        if (failure == asio::error::eof) {
            connection.client->end_input();
        } else if (failure) {
            connection.client->drop(failure.message());
        } else {
            connection.client->receive({connection.input.data(), size});
        }
    }

    void for_each_client(const std::function<void(Client&)>& act) {
        for (auto next = connections_.begin(); next != connections_.end();) {
            const auto& [number, connection] = *next++;
            act(*connection.client);
            serve(number);
        }
    }

    void tick() {
        const bool is_overdue = closing_time_ && Client::Clock::now() > *closing_time_;
        for_each_client([is_overdue](Client& client) {
            is_overdue ? client.drop("the daemon is stopping") : client.tick();
        });
        // By then a table is mostly of positions that the game has left behind, or the game is over.
        service_.host.memory.free_idle_since(Client::Clock::now() - std::chrono::minutes(1));
        if (!is_accepting_ && acceptor_.is_open()) {
            await_connection();
        }
        timer_.expires_after(std::chrono::milliseconds(250));
        timer_.async_wait([this](Failure /*failure*/) { tick(); });
    }

    void shut_down() {
        settings_.log.write(LogLevel::info, "stopping");
        closing_time_ = Client::Clock::now() + std::chrono::seconds(3);
        acceptor_.close();
        for_each_client(&Client::shut_down);
        stop_if_done();
    }

    void stop_if_done() {
        if (closing_time_ && connections_.empty()) {
            context_.stop();
        }
    }

    Service service_;
    const DaemonSettings& settings_ = service_.settings;
    asio::io_context context_{1};
    asio::signal_set signals_{context_};
    asio::steady_timer timer_{context_};
    tcp::acceptor acceptor_{context_};
    Descriptor spare_{::eventfd(0, EFD_CLOEXEC)};
    bool is_accepting_ = false;
    std::optional<Client::Clock::time_point> closing_time_;
    Number last_number_ = 0;
    std::map<Number, Connection> connections_;
};

}  // namespace

Result<void> serve_tcp(const DaemonSettings& settings, const SessionOptions& options, Host& host) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    constexpr std::size_t own_descriptors = 32;
    if (const std::size_t limit = allow_all_descriptors(); limit < settings.max_clients + own_descriptors) {
        settings.log.write(LogLevel::error,
                           fmt::format("the limit of {} open files is too low for --max-clients {}, which "
                                       "needs {}; raise it with `ulimit -n` or LimitNOFILE",
                                       limit, settings.max_clients, settings.max_clients + own_descriptors));
    }
    return Daemon(settings, options, host).run();
}

}  // namespace parlour::engine
