#include <cstdio>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "clients/terminal/app/program.hpp"
#include "clients/terminal/kit/tty.hpp"
#include "system/xdg.hpp"

int main(int argc, char** argv) {
    using namespace parlour::terminal;
    try {
        Tty tty;
        const Exit status =
            run_program(std::vector<std::string>(argv + 1, argv + argc), tty, parlour::state_folder());
        return static_cast<int>(status);
    } catch (const Interrupted& interrupted) {
        Tty::die_by(interrupted.signal);
        return 128 + interrupted.signal;
    } catch (const std::bad_alloc&) {
        std::fputs("parlour: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "parlour: %s\n", error.what());
    }
    return static_cast<int>(Exit::bad_request);
}
