#include "protocol/link/link.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#include <fcntl.h>
#include <sys/socket.h>

#include "base/text.hpp"
#include "protocol/commands.hpp"
#include "protocol/link/socket.hpp"

namespace parlour::protocol {
namespace {

using Block = std::array<char, std::size_t{1} << 16>;

/// Output is read ahead while we wait for something else, or an engine that is blocked in writing would
/// never read or exit. This much is kept for it.
constexpr std::size_t largest_inbox = std::size_t{4} << 20;
constexpr std::size_t error_tail_size = 2048;

/// What is there to read, if anything. At the end of the stream, it closes the descriptor.
std::string_view read_some(Descriptor& source, Block& block) {
    const ssize_t count = ::read(source.number(), block.data(), block.size());
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        source.close();
    }
    return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

Result<Link> Link::open(const Endpoint& endpoint, Deadline deadline, ErrorHandler on_error_line) {
    return endpoint.address ? connect(*endpoint.address, endpoint.token, deadline)
                            : start(endpoint.program, std::move(on_error_line));
}

Result<Link> Link::start(const Program& program, ErrorHandler on_error_line) {
    Link link;
    auto child = Child::start(program, link.streams_);
    if (!child) {
        return child.error();
    }
    link.child_ = *std::move(child);
    link.on_error_line_ = std::move(on_error_line);
    return link;
}

Result<Link> Link::connect(const Address& address, const std::optional<std::string>& token,
                           Deadline deadline) {
    auto socket = connect_socket(address, deadline);
    if (!socket) {
        return socket.error();
    }
    const std::string place = fmt::format("cannot connect to {}", address.text());
    Link link;
    link.streams_.output = *std::move(socket);
    link.streams_.input = Descriptor(::fcntl(link.streams_.output.number(), F_DUPFD_CLOEXEC, 0));
    if (!link.streams_.input) {
        return Error{errors::cannot_connect, system_message(errno)}.within(place);
    }
    if (const auto admitted = token ? link.authenticate(*token, deadline) : Result<void>(); !admitted) {
        return admitted.error().within(place);
    }
    return link;
}

Result<void> Link::authenticate(std::string_view token, Deadline deadline) {
    send(to_line(Auth{std::string(token)}), deadline);
    const Received answer = receive(deadline);
    if (answer.status == LinkStatus::timed_out) {
        return fail(errors::cannot_connect, "the token got no answer");
    }
    if (trim(answer.line) != "authok") {
        constexpr std::size_t shown = 200;
        return fail(errors::cannot_connect, "the token was refused{}{}", answer ? ": " : "",
                    printable(answer.line.substr(0, shown)));
    }
    return {};
}

LinkStatus Link::send(std::string_view line, Deadline deadline) {
    if (const LinkStatus earlier = flush(deadline); earlier != LinkStatus::ok) {
        return earlier;
    }
    unsent_.append(line).push_back('\n');
    const LinkStatus status = flush(deadline);
    if (unsent_.size() > line.size()) {
        unsent_.clear();
    }
    return status;
}

LinkStatus Link::flush(Deadline deadline) {
    bool may_wait = true;
    while (streams_.input && !unsent_.empty()) {
        const int input = streams_.input.number();
        const ssize_t count = child_ ? ::write(input, unsent_.data(), unsent_.size())
                                     : ::send(input, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
        if (count >= 0) {
            unsent_.erase(0, count);
        } else if ((errno != EAGAIN && errno != EINTR) || !streams_.output) {
            streams_.input.close();
        } else if (!may_wait) {
            return LinkStatus::timed_out;
        } else {
            may_wait = wait(deadline, true) == Progress::some && !has_passed(deadline);
        }
    }
    return streams_.input ? LinkStatus::ok : LinkStatus::closed;
}

Received Link::receive(Deadline deadline) {
    bool may_wait = true;
    while (true) {
        if (auto line = take_line()) {
            return {LinkStatus::ok, std::move(line->text)};
        }
        if (!streams_.output) {
            drain_errors();
            return {LinkStatus::closed};
        }
        if (!may_wait) {
            return {LinkStatus::timed_out};
        }
        may_wait = wait(deadline) == Progress::some && !has_passed(deadline);
    }
}

std::optional<InputLine> Link::take_line() {
    std::string_view rest = std::string_view(inbox_).substr(inbox_taken_);
    auto line = lines_.take(rest);
    inbox_taken_ = inbox_.size() - rest.size();
    return line || streams_.output ? std::move(line) : lines_.finish();
}

Link::Progress Link::wait(Deadline deadline, bool writes) {
    const bool has_room = inbox_.size() - inbox_taken_ < largest_inbox;
    std::array watched{
        pollfd{has_room ? streams_.output.number() : -1, POLLIN},
        pollfd{streams_.errors.number(), POLLIN},
        pollfd{wake_, POLLIN},
        pollfd{writes ? streams_.input.number() : -1, POLLOUT},
        pollfd{child_ ? child_->end_descriptor() : -1, POLLIN},
    };
    if (!poll_until(watched, deadline)) {
        return Progress::none;
    }
    const auto& [output, errors, wake, input, end] = watched;
    if (end.revents != 0) {
        // What it left running may hold its output open, and its crash would then pass for a hang.
        child_->kill();
    }
    if (output.revents != 0) {
        read_output();
    }
    if (errors.revents != 0) {
        read_errors();
    }
    is_woken_ = wake.revents != 0;
    return is_woken_ ? Progress::none : Progress::some;
}

void Link::read_output() {
    inbox_.erase(0, std::exchange(inbox_taken_, 0));
    Block block;
    inbox_ += read_some(streams_.output, block);
}

Link::Progress Link::read_errors() {
    Block block;
    std::string_view bytes = read_some(streams_.errors, block);
    const Progress progress = bytes.empty() ? Progress::none : Progress::some;
    error_tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), error_tail_size));
    error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), error_tail_size));
    while (on_error_line_) {
        const auto line = streams_.errors ? error_lines_.take(bytes) : error_lines_.finish();
        if (!line) {
            break;
        }
        on_error_line_(line->text);
    }
    return progress;
}

/// Takes a child's last words. The count is bounded, since it may have closed its output and gone on.
void Link::drain_errors() {
    constexpr int most_blocks = 16;
    for (int block = 0; block < most_blocks && streams_.errors && read_errors() == Progress::some; ++block) {
    }
}

void Link::close_input() {
    if (!child_ && streams_.input) {
        ::shutdown(streams_.input.number(), SHUT_WR);
    }
    streams_.input.close();
}

void Link::kill() {
    if (child_) {
        child_->kill();
        drain_errors();
    }
    streams_ = {};
}

std::vector<int> Link::descriptors() const {
    std::vector numbers{streams_.output.number(), streams_.errors.number(),
                        child_ ? child_->end_descriptor() : -1};
    std::erase(numbers, -1);
    return numbers;
}

std::optional<pid_t> Link::pid() const {
    return child_ ? std::optional(child_->pid()) : std::nullopt;
}

std::optional<ExitStatus> Link::wait_for_exit(Deadline deadline) {
    is_woken_ = false;
    while (child_) {
        if (const auto status = child_->exit_status()) {
            streams_.input.close();
            drain_errors();
            return status;
        }
        if (is_woken_ || has_passed(deadline)) {
            break;
        }
        wait(std::min(deadline, after(std::chrono::milliseconds(1))));
    }
    return std::nullopt;
}

std::string Link::error_tail() const {
    std::vector<std::string> lines;
    for (const std::string_view line : split(error_tail_, '\n')) {
        if (!trim(line).empty()) {
            lines.push_back(printable(join(split_words(line))));
        }
    }
    return join(lines, "\n");
}

}  // namespace parlour::protocol
