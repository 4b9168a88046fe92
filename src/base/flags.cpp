#include "base/flags.hpp"

#include <algorithm>
#include <exception>
#include <iostream>
#include <new>
#include <sstream>
#include <thread>

#include <boost/program_options.hpp>

namespace parlour {

Result<Flags> Flags::read(const std::vector<std::string>& words, const std::vector<Flag>& known,
                          std::string_view usage) {
    namespace po = boost::program_options;
    constexpr unsigned help_width = 100;
    po::options_description options("Flags", help_width);
    for (const auto& [name, value, help] : known) {
        if (value.empty()) {
            options.add_options()(name.c_str(), help.c_str());
        } else {
            options.add_options()(name.c_str(), po::value<std::string>()->value_name(value), help.c_str());
        }
    }
    options.add_options()("help,h", "print this")("version", "print the version");
    Flags flags;
    std::ostringstream help;
    help << usage << '\n' << options;
    flags.help_ = help.str();
    try {
        const po::parsed_options parsed =
            po::command_line_parser(words)
                .options(options)
                .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
                .run();
        for (const po::option& option : parsed.options) {
            const std::string value = option.value.empty() ? "" : option.value.front();
            if (option.string_key.empty()) {
                flags.operands_.push_back(value);
            } else if (!flags.unread_.emplace(option.string_key, value).second) {
                return fail(errors::bad_argument, "--{} is given twice", option.string_key);
            }
        }
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
    return flags;
}

std::optional<std::string> Flags::answer(std::string_view program) {
    if (has("help")) {
        return help_;
    }
    return has("version") ? std::optional(fmt::format("{} {}\n", program, PARLOUR_VERSION)) : std::nullopt;
}

std::optional<std::string> Flags::text(std::string_view name) {
    const auto found = unread_.find(name);
    return found == unread_.end() ? std::nullopt : std::optional(unread_.extract(found).mapped());
}

int Flags::threads() {
    return number("threads", 1, 1024)
        .value_or(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
}

Result<void> Flags::finish(std::string_view command) const {
    if (!unread_.empty()) {
        return fail(errors::bad_argument, "--{} does not apply to {}", unread_.begin()->first, command);
    }
    return fault_;
}

int run_tool(std::string_view program, const std::vector<std::string>& words,
             Result<void> (*run)(const std::vector<std::string>& words)) {
    try {
        const Result<void> done = run(words);
        if (done) {
            return 0;
        }
        std::cerr << program << ": " << done.error().message << '\n';
        if (done.error().code == errors::bad_argument) {
            std::cerr << "Try " << program << " --help.\n";
            return 2;
        }
    } catch (const std::bad_alloc&) {
        std::cerr << program << ": there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << program << ": " << error.what() << '\n';
    }
    return 1;
}

}  // namespace parlour
