#include "clients/web/server/net/engine_relay.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "base/text.hpp"
#include "protocol/link/errors.hpp"
#include "protocol/link/token.hpp"
#include "protocol/replies.hpp"

namespace parlour::web {
namespace {

/// Each way carries one line at a time, so a side that does not read holds the other back.
class EngineRelay final : public Receiver, public std::enable_shared_from_this<EngineRelay> {
public:
    EngineRelay(boost::asio::io_context& context, protocol::Endpoint daemon, std::optional<std::string> token)
        : daemon_(std::move(daemon)),
          token_(std::move(token)),
          resolver_(context),
          socket_(context),
          timer_(context) {}

    void open(const std::weak_ptr<Channel>& channel) override {
        constexpr std::chrono::seconds time_to_authenticate{10};
        channel_ = channel;
        if (token_) {
            timer_.expires_after(time_to_authenticate);
            timer_.async_wait([self = shared_from_this(), time_to_authenticate](Failure failure) {
                if (!failure) {
                    self->dismiss(fail(errors::bad_token, "no token came within {} seconds",
                                       time_to_authenticate.count()));
                }
            });
        }
    }

    void receive(std::string_view message, bool is_binary, std::function<void()> read_on) override {
        if (is_binary) {
            dismiss(fail(errors::bad_value, "each line must be a text message"));
            return;
        }
        outgoing_ = std::string(message) + '\n';
        if (socket_.is_open()) {
            write(std::move(read_on));
            return;
        }
        timer_.cancel();
        if (const auto checked = token_ ? protocol::check_token(message, *token_) : Result<void>();
            !checked) {
            dismiss(checked.error());
            return;
        }
        // The daemon's own token goes first. Its answer stands for that to the visitor's, if they gave one.
        outgoing_ = fmt::format("auth {}\n{}", daemon_.token.value_or("none"), token_ ? "" : outgoing_);
        skips_authok_ = !token_;
        connect(std::move(read_on));
    }

    void hang_up() override {
        // A reset ends any search at once.
        Failure ignored;
        socket_.set_option(Tcp::socket::linger(true, 0), ignored);
        socket_.close(ignored);
        resolver_.cancel();
        timer_.cancel();
    }

private:
    using Tcp = boost::asio::ip::tcp;
    using Failure = boost::system::error_code;

    void connect(std::function<void()> read_on) {
        const auto connected = [self = shared_from_this(), read_on = std::move(read_on)](
                                   Failure failure, const Tcp::endpoint& /*where*/) {
            if (failure) {
                self->dismiss(fail(errors::cannot_connect, "the engine cannot be reached"));
                return;
            }
            self->socket_.set_option(Tcp::no_delay(true), failure);
            self->read();
            self->write(read_on);
        };
        resolver_.async_resolve(
            daemon_.address->host, std::to_string(daemon_.address->port),
            [this, connected](Failure /*failure*/, const Tcp::resolver::results_type& found) {
                boost::asio::async_connect(socket_, found, connected);
            });
    }

    void write(std::function<void()> read_on) {
        boost::asio::async_write(socket_, boost::asio::buffer(outgoing_),
                                 [self = shared_from_this(), read_on = std::move(read_on)](
                                     Failure /*failure*/, std::size_t /*size*/) { read_on(); });
    }

    void read() {
        boost::asio::async_read_until(
            socket_, boost::asio::dynamic_buffer(incoming_), '\n',
            [self = shared_from_this()](Failure failure, std::size_t size) { self->pass_on(failure, size); });
    }

    void pass_on(Failure failure, std::size_t size) {
        const std::shared_ptr<Channel> channel = channel_.lock();
        if (!channel) {
            return;
        }
        if (failure) {
            channel->close();
            return;
        }
        const std::string line = printable(incoming_.substr(0, size - 1));
        incoming_.erase(0, size);
        if (std::exchange(skips_authok_, false) && line == "authok") {
            read();
        } else {
            channel->send(line, [self = shared_from_this()] { self->read(); });
        }
    }

    void dismiss(const Error& error) {
        if (const std::shared_ptr<Channel> channel = channel_.lock()) {
            channel->send(to_line(protocol::Complaint::of(error)), {});
            channel->close();
        }
    }

    protocol::Endpoint daemon_;
    std::optional<std::string> token_;
    std::weak_ptr<Channel> channel_;
    Tcp::resolver resolver_;
    Tcp::socket socket_;
    boost::asio::steady_timer timer_;
    std::string outgoing_;
    std::string incoming_;
    bool skips_authok_ = false;
};

}  // namespace

std::shared_ptr<Receiver> relay_engine(boost::asio::io_context& context, const protocol::Endpoint& daemon,
                                       const std::optional<std::string>& token) {
    return std::make_shared<EngineRelay>(context, daemon, token);
}

}  // namespace parlour::web
