#include "cli/flags.hpp"

#include <algorithm>
#include <sstream>

#include <boost/program_options.hpp>

#include "base/spelling.hpp"
#include "system/process.hpp"

namespace parlour {
namespace {

namespace po = boost::program_options;

const po::value_semantic* value_of(const Flag& flag) {
    auto* const value = po::value<std::vector<std::string>>()->value_name(flag.value);
    if (flag.arity != Flag::Arity::one) {
        value->multitoken();
    }
    return flag.arity == Flag::Arity::any ? value->zero_tokens() : value;
}

po::options_description described(const std::vector<Flag>& known) {
    constexpr unsigned help_width = 100;
    po::options_description options("Flags", help_width);
    for (const Flag& flag : known) {
        const std::string names = flag.name == "help" ? "help,h" : flag.name;
        if (flag.value.empty()) {
            options.add_options()(names.c_str(), flag.help.c_str());
        } else {
            options.add_options()(names.c_str(), value_of(flag), flag.help.c_str());
        }
    }
    return options;
}

int parser_style(FlagSyntax syntax) {
    namespace style = po::command_line_style;
    constexpr int gnu = style::default_style & ~style::allow_guessing;
    return syntax == FlagSyntax::gnu ? gnu : (gnu | style::allow_long_disguise) & ~style::allow_sticky;
}

std::string_view dashes_of(FlagSyntax syntax) {
    return syntax == FlagSyntax::gnu ? "--" : "-";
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

Result<std::vector<FlagUse>> parse_flags(const std::vector<std::string>& words,
                                         const std::vector<Flag>& known, FlagSyntax syntax,
                                         const FlagAdvice& advise) {
    const po::options_description options = described(known);
    std::vector<FlagUse> uses;
    try {
        const po::parsed_options parsed = po::command_line_parser(words)
                                              .options(options)
                                              .style(parser_style(syntax))
                                              .allow_unregistered()
                                              .run();
        for (const po::option& option : parsed.options) {
            if (option.unregistered) {
                std::vector<std::string_view> names;
                std::ranges::transform(known, std::back_inserter(names), &Flag::name);
                return unknown_flag(option.original_tokens.at(0), names, dashes_of(syntax), advise);
            }
            uses.push_back({option.string_key, option.value});
        }
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
    return uses;
}

Result<std::vector<GivenFlag>> split_flags(const std::vector<std::string>& words,
                                           const std::vector<Flag>& known, const FlagAdvice& advise) {
    const auto uses = parse_flags(words, known, FlagSyntax::gnu, advise);
    if (!uses) {
        return uses.error();
    }
    std::vector<GivenFlag> given;
    for (const FlagUse& use : *uses) {
        given.push_back({use.name, join(use.words)});
    }
    return given;
}

Result<Flags> Flags::read(const std::vector<std::string>& words, std::vector<Flag> known,
                          std::string_view usage) {
    known.insert(known.end(), {{"help", "", "print this"}, {"version", "", "print the version"}});
    auto uses = parse_flags(words, known, FlagSyntax::gnu);
    if (!uses) {
        return uses.error();
    }
    Flags flags(*std::move(uses), FlagSyntax::gnu);
    std::ostringstream help;
    help << usage << '\n' << described(known);
    flags.help_ = help.str();
    return flags;
}

Flags::Flags(std::vector<FlagUse> uses, FlagSyntax syntax) : uses_(std::move(uses)), syntax_(syntax) {
    for (const FlagUse& use : uses_) {
        if (use.name.empty()) {
            operands_.push_back(join(use.words));
        } else {
            unread_.insert(use.name);
        }
    }
}

std::optional<std::string> Flags::answer(std::string_view program) {
    if (has("help")) {
        return help_;
    }
    return has("version") ? std::optional(fmt::format("{} {}\n", program, PARLOUR_VERSION)) : std::nullopt;
}

std::optional<std::string> Flags::text(std::string_view name) {
    const std::vector<std::string> values = texts(name);
    if (values.size() > 1 && syntax_ == FlagSyntax::gnu) {
        objections_.raise("{} is given twice", label(name));
    }
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Flags::texts(std::string_view name) {
    std::vector<std::string> values;
    for (const FlagUse* const use : uses_of(name)) {
        values.push_back(join(use->words));
    }
    return values;
}

FlagValue Flags::value(std::string_view name) {
    return {label(name), text(name), objections_};
}

int Flags::threads() {
    return number("threads", 1, 1024).value_or(core_count());
}

FlagKeys Flags::keys(std::string_view name, std::string_view bare_key) {
    std::vector<std::string> words;
    for (const FlagUse* const use : uses_of(name)) {
        words.insert(words.end(), use->words.begin(), use->words.end());
    }
    return {label(name), words, objections_, bare_key};
}

std::vector<FlagKeys> Flags::keys_of_each(std::string_view name) {
    std::vector<FlagKeys> each;
    for (const FlagUse* const use : uses_of(name)) {
        each.emplace_back(label(name), use->words, objections_);
    }
    return each;
}

Result<void> Flags::finish(std::string_view command) const {
    if (objections_.status() && !unread_.empty()) {
        return fail(errors::bad_argument, "{} does not apply to {}", label(*unread_.begin()), command);
    }
    return objections_.status();
}

std::vector<const FlagUse*> Flags::uses_of(std::string_view name) {
    unread_.erase(std::string(name));
    std::vector<const FlagUse*> found;
    for (const FlagUse& use : uses_) {
        if (use.name == name) {
            found.push_back(&use);
        }
    }
    return found;
}

std::string Flags::label(std::string_view name) const {
    return fmt::format("{}{}", dashes_of(syntax_), name);
}

}  // namespace parlour
