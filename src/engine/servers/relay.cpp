#include "engine/servers/relay.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <sys/socket.h>

#include "base/text.hpp"
#include "engine/servers/streams.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/link/errors.hpp"
#include "protocol/link/socket.hpp"

namespace parlour::engine {
namespace {

constexpr std::chrono::seconds patience{10};

/// Neither direction ever waits for the other, or a long piped input could deadlock with its answers.
class Relay {
public:
    Relay(Descriptor socket, std::string opening) : socket_(std::move(socket)), unsent_(std::move(opening)) {}

    Result<void> run() {
        const protocol::Deadline admission = protocol::after(patience);
        while (socket_ && output_error_ == 0) {
            constexpr int ignored = -1;
            const bool wants_input = is_admitted_ && !has_input_ended_ && unsent_.empty();
            std::array<pollfd, 3> watched{
                {{socket_.number(), static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT)},
                 {wants_input ? STDIN_FILENO : ignored, POLLIN},
                 {signal_deadline_ == protocol::never ? signals_.number() : ignored, POLLIN}}};
            if (!protocol::poll_until(
                    watched, std::min(signal_deadline_, is_admitted_ ? protocol::never : admission))) {
                break;
            }
            const auto [daemon, input, signal] = watched;
            if (signal.revents != 0) {
                signal_deadline_ = protocol::after(std::chrono::seconds(2));
                unsent_ += "\nstop\nquit\n";
                has_input_ended_ = true;
            } else if (input.revents != 0) {
                read_input();
            }
            send_input();
            if ((daemon.revents & ~POLLOUT) != 0) {
                pass_output();
            }
        }
        return result();
    }

private:
    void read_input() {
        unsent_ = read_some(STDIN_FILENO);
        has_input_ended_ = unsent_.empty();
        std::string_view unread = unsent_;
        while (const auto line = commands_.take(unread)) {
            const auto command = protocol::parse_command(line->text);
            const auto* const word = command ? std::get_if<protocol::Word>(&*command) : nullptr;
            has_quit_ = has_quit_ || (word != nullptr && *word == protocol::Word::quit);
        }
    }

    void send_input() {
        if (!unsent_.empty()) {
            const ssize_t count = send(socket_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
            // On a failure, what the daemon said before it is still to be read.
            unsent_.erase(0, count < 0 && errno == EAGAIN ? 0 : static_cast<std::size_t>(count));
        }
        if (has_input_ended_ && unsent_.empty()) {
            shutdown(socket_.number(), SHUT_WR);
        }
    }

    void pass_output() {
        const std::string bytes = read_some(socket_.number());
        std::string_view unread = bytes;
        if (const auto line = is_admitted_ ? std::nullopt : first_reply_.take(unread)) {
            is_admitted_ = line->text == "authok";
            refusal_ = line->text;
        }
        if (is_admitted_) {
            output_error_ = write_output(unread, signals_);
        }
        if (bytes.empty() || (!is_admitted_ && !refusal_.empty())) {
            socket_.close();
        }
    }

    Result<void> result() const {
        if (output_error_ != 0 || (is_admitted_ && has_quit_) || signal_deadline_ != protocol::never) {
            return output_result(output_error_);
        }
        if (!is_admitted_) {
            return fail(errors::cannot_connect, "the daemon did not let us in: {}",
                        refusal_.empty() ? "it gave no answer" : printable(refusal_.substr(0, 200)));
        }
        return has_input_ended_ ? Result<void>()
                                : fail(errors::broken_stream, "the daemon closed the connection");
    }

    Descriptor signals_ = catch_signals();
    Descriptor socket_;
    std::string unsent_;
    protocol::LineSplitter commands_;
    protocol::LineSplitter first_reply_;
    std::string refusal_;
    bool is_admitted_ = false;
    bool has_input_ended_ = false;
    bool has_quit_ = false;
    /// After a signal, the last answers are waited for until this.
    protocol::Deadline signal_deadline_ = protocol::never;
    int output_error_ = 0;
};

}  // namespace

Result<void> relay(const protocol::Address& address, const std::optional<std::string>& token,
                   std::span<const protocol::SetOption> options) {
    auto socket = protocol::connect_socket(address, protocol::after(patience));
    if (!socket) {
        return socket.error();
    }
    // A daemon without a token accepts any, so a refusal always shows at once.
    std::string opening = to_line(protocol::Auth{token.value_or("")}) + '\n';
    for (const protocol::SetOption& option : options) {
        opening += to_line(option) + '\n';
    }
    return Relay(*std::move(socket), std::move(opening)).run();
}

}  // namespace parlour::engine
