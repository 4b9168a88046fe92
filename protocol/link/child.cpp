#include "protocol/link/child.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "base/text.hpp"
#include "protocol/link/errors.hpp"
#include "system/pipe.hpp"

namespace parlour::protocol {
namespace {

// The guard is told the child's id too, since a launcher such as `timeout` moves to a group of its own.
constexpr const char* guard_script =
    "trap '' HUP INT QUIT TERM; read -r child; read -r _; kill -s KILL -- ${child:+-$child} 0";

struct Launch {
    std::filesystem::path file;
    std::vector<std::string> words;
    std::filesystem::path directory;
    /// Standard input, output and error; a negative one is /dev/null.
    std::array<int, 3> streams;
    /// The process group to join, or 0 for a new one.
    pid_t group;
};

/// Starts a process with default signals and no descriptor but its three streams. Returns an `errno`, or 0.
int spawn(Launch launch, pid_t& pid) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream) {
        if (launch.streams[stream] < 0) {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&actions, launch.streams[stream], stream);
        }
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (!launch.directory.empty()) {
        posix_spawn_file_actions_addchdir_np(&actions, launch.directory.c_str());
    }

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setpgroup(&attributes, launch.group);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

    std::vector<char*> words(launch.words.size() + 1, nullptr);
    for (std::size_t index = 0; index < launch.words.size(); ++index) {
        words[index] = launch.words[index].data();
    }
    pid_t started = 0;
    const int failure =
        posix_spawn(&started, launch.file.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    pid = failure == 0 ? started : 0;
    return failure;
}

ExitStatus reap(pid_t pid) {
    int status = 0;
    while (::waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)} : ExitStatus{WEXITSTATUS(status)};
}

Descriptor without_blocking(Descriptor end) {
    ::fcntl(end.number(), F_SETFL, O_NONBLOCK);
    return end;
}

/// The file is known to be there, so the system's own words for these two would mislead.
std::string why_not_started(int failure) {
    switch (failure) {
    case ENOENT:
        return "the interpreter that it names is missing, or its #! line ends in CRLF";
    case ENOEXEC:
        return "it is neither a program for this machine nor a script with a #! line";
    default:
        return system_message(failure);
    }
}

}  // namespace

std::string ExitStatus::text() const {
    if (signal == 0) {
        return fmt::format("exited with status {}", code);
    }
    // NOLINTNEXTLINE(concurrency-mt-unsafe): its buffer belongs to the thread.
    return fmt::format("was ended by signal {} ({})", signal, ::strsignal(signal));
}

Result<std::unique_ptr<Child>> Child::start(const Program& program, Streams& streams) {
    const auto file = locate(program);
    if (!file) {
        return file.error();
    }
    auto child = std::make_unique<Child>();
    if (const int failure = child->start_guard()) {
        return fail(errors::cannot_start, "cannot start /bin/sh to watch over '{}': {}",
                    printable(program.command), system_message(failure));
    }
    if (const int failure = child->start_program(*file, program, streams)) {
        return fail(errors::cannot_start, "cannot start '{}': {}", printable(program.command),
                    why_not_started(failure));
    }
    return child;
}

int Child::start_guard() {
    Pipe lifeline;
    if (!lifeline.open()) {
        return errno;
    }
    lifeline_ = std::move(lifeline.writer);
    lifeline_reader_ = std::move(lifeline.reader);
    return spawn({"/bin/sh", {"sh", "-c", guard_script}, "/", {lifeline_reader_.number(), -1, -1}, 0},
                 guard_);
}

int Child::start_program(const std::filesystem::path& file, const Program& program, Streams& streams) {
    Pipe input;
    Pipe output;
    Pipe errors;
    if (!input.open() || !output.open() || !errors.open()) {
        return errno;
    }
    Launch launch{file,
                  {file.string()},
                  program.directory,
                  {input.reader.number(), output.writer.number(), errors.writer.number()},
                  guard_};
    launch.words.insert(launch.words.end(), program.arguments.begin(), program.arguments.end());
    if (const int failure = spawn(std::move(launch), pid_)) {
        return failure;
    }
    end_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)));
    const std::string line = fmt::format("{}\n", pid_);
    if (::write(lifeline_.number(), line.data(), line.size()) < 0) {
        return errno;
    }
    lifeline_reader_.close();
    input_reader_ = std::move(input.reader);
    streams = {without_blocking(std::move(input.writer)), without_blocking(std::move(output.reader)),
               without_blocking(std::move(errors.reader))};
    return 0;
}

std::optional<ExitStatus> Child::exit_status() {
    // It is left unreaped here, so that no other process can have its id when `kill` uses that.
    siginfo_t ended{};
    if (!status_ && (::waitid(P_PID, pid_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0)) {
        kill();
    }
    return status_;
}

void Child::kill() {
    if (guard_ == 0) {
        return;
    }
    end_.close();
    ::kill(-guard_, SIGKILL);
    if (pid_ != 0) {
        ::kill(-pid_, SIGKILL);
        ::kill(pid_, SIGKILL);
        status_ = reap(pid_);
    }
    reap(std::exchange(guard_, 0));
}

}  // namespace parlour::protocol
