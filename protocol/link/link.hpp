#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/line_splitter.hpp"
#include "protocol/link/address.hpp"
#include "protocol/link/child.hpp"
#include "protocol/link/command.hpp"
#include "protocol/link/endpoint.hpp"
#include "protocol/link/errors.hpp"
#include "protocol/link/waiting.hpp"

namespace parlour::protocol {

enum class LinkStatus : std::uint8_t { ok, timed_out, closed };

struct Received {
    LinkStatus status = LinkStatus::ok;
    /// Without its line ending. Of a line over 1 MiB, only the first few words.
    std::string line;

    explicit operator bool() const { return status == LinkStatus::ok; }
};

/// Lines to and from an engine, which is a child process or at the far end of a TCP connection.
/// It has no thread of its own, and one thread at a time may use it. Destroying it kills the child.
class Link {
public:
    /// Given each line of a child's standard error, from inside the calls that wait.
    using ErrorHandler = std::function<void(std::string_view line)>;

    static Result<Link> start(const Program& program, ErrorHandler on_error_line = {});
    /// With a token, it also sends `auth TOKEN` and waits for `authok`.
    static Result<Link> connect(const Address& address, const std::optional<std::string>& token,
                                Deadline deadline);
    /// Connects if the endpoint has an address, and otherwise starts its program.
    static Result<Link> open(const Endpoint& endpoint, Deadline deadline, ErrorHandler on_error_line = {});

    /// Adds the newline. Several lines joined by newlines cost one write. `ok` means that the system took
    /// them: it is `receive` that shows an engine's death. After `timed_out`, the rest of a line that was
    /// begun goes out before the next one.
    LinkStatus send(std::string_view line, Deadline deadline);

    /// A line that has already arrived is returned even after the deadline, so a loop that skips lines
    /// must watch the time itself. `closed` comes only after the last line.
    Received receive(Deadline deadline);

    /// Gives the engine the end of its input. Its answers can still be received.
    void close_input();
    /// Ends the child and all that it started, or drops the connection.
    void kill();

    /// Makes every wait end early, as `timed_out`, for as long as this descriptor is readable.
    void wake_on(int descriptor) { wake_ = descriptor; }
    /// For a caller's own `poll`. Before each one, call `receive(at_once)` until it gives no line.
    std::vector<int> descriptors() const;

    /// None over TCP.
    std::optional<pid_t> pid() const;
    /// None if the child is still running at the deadline, or over TCP. Its last lines can still be received.
    std::optional<ExitStatus> wait_for_exit(Deadline deadline);
    /// The last lines of the child's standard error, at most 2 KiB, made printable and joined by newlines.
    std::string error_tail() const;

private:
    enum class Progress : std::uint8_t { none, some };

    Link() = default;

    Result<void> authenticate(std::string_view token, Deadline deadline);
    LinkStatus flush(Deadline deadline);
    /// Waits until there is something to read, and reads it, or until there is room to write if `writes`.
    Progress wait(Deadline deadline, bool writes = false);
    void read_output();
    Progress read_errors();
    void drain_errors();
    std::optional<InputLine> take_line();

    Streams streams_;
    std::unique_ptr<Child> child_;
    int wake_ = -1;
    bool is_woken_ = false;

    std::string unsent_;
    std::string inbox_;
    std::size_t inbox_taken_ = 0;
    LineSplitter lines_;

    ErrorHandler on_error_line_;
    LineSplitter error_lines_{std::size_t{1} << 16};
    std::string error_tail_;
};

}  // namespace parlour::protocol
