#include "cli/flags.hpp"

#include <algorithm>
#include <sstream>

#include <boost/program_options.hpp>

#include "base/spelling.hpp"
#include "system/process.hpp"

namespace parlour {
namespace {

namespace po = boost::program_options;

po::options_description described(const std::vector<Flag>& known) {
    constexpr unsigned help_width = 100;
    po::options_description options("Flags", help_width);
    for (const auto& [name, value, help] : known) {
        const std::string names = name == "help" ? "help,h" : name;
        if (value.empty()) {
            options.add_options()(names.c_str(), help.c_str());
        } else {
            options.add_options()(names.c_str(), po::value<std::string>()->value_name(value), help.c_str());
        }
    }
    return options;
}

}  // namespace

Error unknown_flag(std::string_view word, const std::vector<std::string_view>& names, std::string_view dashes,
                   const FlagAdvice& advise) {
    word = word.substr(0, word.find('='));
    const std::string_view name = word.substr(std::min(word.find_first_not_of('-'), word.size()));
    const std::string advice = advise ? advise(name) : "";
    return fail(errors::bad_argument, "{} is not an option here{}", quote(word),
                advice.empty() ? did_you_mean(name, names, "", dashes) : "; " + advice);
}

Result<std::vector<GivenFlag>> split_flags(const std::vector<std::string>& words,
                                           const std::vector<Flag>& known, const FlagAdvice& advise) {
    const po::options_description options = described(known);
    std::vector<GivenFlag> given;
    try {
        const po::parsed_options parsed =
            po::command_line_parser(words)
                .options(options)
                .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
                .allow_unregistered()
                .run();
        for (const po::option& option : parsed.options) {
            if (option.unregistered) {
                std::vector<std::string_view> names;
                std::ranges::transform(known, std::back_inserter(names), &Flag::name);
                return unknown_flag(option.original_tokens.at(0), names, "--", advise);
            }
            given.push_back({option.string_key, option.value.empty() ? "" : option.value.front()});
        }
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
    return given;
}

Result<Flags> Flags::read(const std::vector<std::string>& words, std::vector<Flag> known,
                          std::string_view usage) {
    known.insert(known.end(), {{"help", "", "print this"}, {"version", "", "print the version"}});
    const auto given = split_flags(words, known);
    if (!given) {
        return given.error();
    }
    Flags flags;
    std::ostringstream help;
    help << usage << '\n' << described(known);
    flags.help_ = help.str();
    for (const auto& [name, value] : *given) {
        (name.empty() ? flags.operands_ : flags.unread_[name]).push_back(value);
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
    const std::vector<std::string> values = texts(name);
    if (values.size() > 1) {
        fault_ = fail(errors::bad_argument, "--{} is given twice", name);
    }
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Flags::texts(std::string_view name) {
    const auto found = unread_.find(name);
    return found == unread_.end() ? std::vector<std::string>() : std::move(unread_.extract(found).mapped());
}

int Flags::threads() {
    return number("threads", 1, 1024).value_or(core_count());
}

Result<void> Flags::finish(std::string_view command) const {
    if (!unread_.empty()) {
        return fail(errors::bad_argument, "--{} does not apply to {}", unread_.begin()->first, command);
    }
    return fault_;
}

}  // namespace parlour
