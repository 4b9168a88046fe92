#pragma once

#include <memory>
#include <optional>
#include <string>

#include <sys/types.h>

#include "base/result.hpp"
#include "protocol/link/command.hpp"
#include "system/descriptor.hpp"

namespace parlour::protocol {

struct ExitStatus {
    /// What it passed to `exit`, if no signal ended it.
    int code = 0;
    int signal = 0;

    bool is_success() const { return code == 0 && signal == 0; }
    /// `exited with status 3`, or `was ended by signal 11 (Segmentation fault)`.
    std::string text() const;

    friend bool operator==(ExitStatus, ExitStatus) = default;
};

/// Our ends of a child's standard streams. None of them blocks.
struct Streams {
    Descriptor input;
    Descriptor output;
    Descriptor errors;
};

/// A child process that cannot outlive this one, nor can its own children.
///
/// It runs in a process group of its own, out of reach of the terminal's keys, beside a guard: a shell
/// that waits on a pipe from us, and kills the group when the pipe closes, however we ended. Linux's
/// parent-death signal would miss grandchildren, and fire when the starting thread ends.
class Child {
public:
    static Result<std::unique_ptr<Child>> start(const Program& program, Streams& streams);

    Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() { kill(); }

    pid_t pid() const { return pid_; }
    /// Readable from the child's end until `kill`. After that, or before Linux 5.3, it is -1.
    int end_descriptor() const { return end_.number(); }
    /// Never waits. Once the child has ended, so does whatever it left running.
    std::optional<ExitStatus> exit_status();
    void kill();

private:
    int start_guard();
    int start_program(const std::filesystem::path& file, const Program& program, Streams& streams);

    pid_t pid_ = 0;
    pid_t guard_ = 0;
    Descriptor end_;
    Descriptor lifeline_;
    Descriptor lifeline_reader_;
    /// The child's end of its input. While we hold it too, writing to a dead child raises no SIGPIPE.
    Descriptor input_reader_;
    std::optional<ExitStatus> status_;
};

}  // namespace parlour::protocol
