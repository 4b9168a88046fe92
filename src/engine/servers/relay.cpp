#include "engine/servers/relay.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <sys/socket.h>

#include "base/text.hpp"
#include "engine/servers/signals.hpp"
#include "engine/servers/streams.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/link/errors.hpp"
#include "protocol/link/socket.hpp"
#include "protocol/replies.hpp"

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
        while (const auto line = has_input_ended_ ? commands_.finish() : commands_.take(unread)) {
            const auto command = protocol::parse_command(line->text);
            if (command && !has_quit_) {
                has_quit_ = is_word(*command, protocol::Word::quit);
                unanswered_searches_ += std::holds_alternative<protocol::Go>(*command) ? 1 : 0;
            }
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
        std::string passed;
        while (const auto line = replies_.take(unread)) {
            const protocol::Reply reply = protocol::parse_reply(line->text);
            const auto* const complaint = std::get_if<protocol::Complaint>(&reply);
            if (is_admitted_) {
                passed += line->text + '\n';
                unanswered_searches_ -=
                    std::holds_alternative<protocol::BestMove>(reply) && unanswered_searches_ > 0 ? 1 : 0;
            } else if (complaint != nullptr && !refusal_) {
                const bool is_ours = complaint->code == errors::bad_value.name ||
                                     complaint->code == errors::unknown_option.name;
                refusal_ = fail(is_ours ? errors::bad_argument : errors::cannot_connect,
                                "the daemon refused: {}", printable(complaint->message));
            } else {
                is_admitted_ = line->text == "readyok" && !refusal_;
            }
        }
        output_error_ = write_output(passed, signals_);
        if (bytes.empty() || refusal_) {
            socket_.close();
        }
    }

    Result<void> result() const {
        if (output_error_ != 0 || signal_deadline_ != protocol::never) {
            return output_result(output_error_);
        }
        if (!is_admitted_) {
            return refusal_.value_or(fail(errors::cannot_connect, "the daemon gave no answer"));
        }
        const bool was_asked_to = (has_quit_ || has_input_ended_) && unanswered_searches_ == 0;
        return was_asked_to ? Result<void>()
                            : fail(errors::broken_stream, "the daemon closed the connection");
    }

    Descriptor signals_ = catch_signals();
    Descriptor socket_;
    std::string unsent_;
    protocol::LineSplitter commands_;
    protocol::LineSplitter replies_;
    std::optional<Error> refusal_;
    int unanswered_searches_ = 0;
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
    return Relay(*std::move(socket), opening + "isready\n").run();
}

}  // namespace parlour::engine
