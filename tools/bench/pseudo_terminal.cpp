#include "tools/bench/pseudo_terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

namespace parlour::bench {
namespace {

void require(bool succeeded, const char* deed) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), deed);
    }
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

}  // namespace

PseudoTerminal::PseudoTerminal(std::vector<std::string> command, std::vector<std::string> environment,
                               int width, int height) {
    int outer = -1;
    int inner = -1;
    require(openpty(&outer, &inner, nullptr, nullptr, nullptr) == 0, "cannot open a pseudo-terminal");
    outer_ = Descriptor(outer);
    inner_ = Descriptor(inner);
    fcntl(outer, F_SETFD, FD_CLOEXEC);
    fcntl(inner, F_SETFD, FD_CLOEXEC);
    resize(width, height);
    tcgetattr(inner, &first_modes_);
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> variables = pointers_to(environment);
    pid_ = fork();
    require(pid_ >= 0, "cannot fork");
    if (pid_ == 0) {
        // A background job inherits these ignored, and a player's shell would not pass that on.
        for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP}) {
            std::signal(signal, SIG_DFL);
        }
        login_tty(inner);  // NOLINT(concurrency-mt-unsafe): a new child has one thread.
        execve(arguments.front(), arguments.data(), variables.data());
        _exit(127);
    }
}

PseudoTerminal::~PseudoTerminal() {
    if (!exit_status()) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
}

void PseudoTerminal::type(std::string_view keys) const {
    require(write(outer_.number(), keys.data(), keys.size()) == std::ssize(keys), "cannot type");
}

void PseudoTerminal::resize(int width, int height) const {
    const winsize size{static_cast<unsigned short>(height), static_cast<unsigned short>(width)};
    require(ioctl(outer_.number(), TIOCSWINSZ, &size) == 0, "cannot resize");
}

std::string PseudoTerminal::read(std::chrono::milliseconds limit) const {
    pollfd watched{outer_.number(), POLLIN};
    std::array<char, 16384> buffer{};
    const bool is_ready = poll(&watched, 1, static_cast<int>(limit.count())) > 0;
    const auto count = is_ready ? ::read(outer_.number(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::optional<protocol::ExitStatus> PseudoTerminal::exit_status() {
    if (int status = 0; !status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
        status_ = WIFSIGNALED(status) ? protocol::ExitStatus{.signal = WTERMSIG(status)}
                                      : protocol::ExitStatus{.code = WEXITSTATUS(status)};
    }
    return status_;
}

bool PseudoTerminal::has_first_modes() const {
    termios modes{};
    require(tcgetattr(outer_.number(), &modes) == 0, "cannot read the terminal's modes");
    return modes.c_lflag == first_modes_.c_lflag && modes.c_iflag == first_modes_.c_iflag &&
           modes.c_oflag == first_modes_.c_oflag && std::ranges::equal(modes.c_cc, first_modes_.c_cc);
}

}  // namespace parlour::bench
