#include "tools/match/cli/arguments.hpp"

#include <algorithm>
#include <cmath>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "base/spelling.hpp"
#include "cli/flags.hpp"

namespace parlour::match {
namespace {

Error refuse_word(const std::string& word, const std::vector<std::string_view>& flags) {
    const std::vector<std::string_view> commands{"calibrate", "check", "report"};
    const auto place_command = [&commands](std::string_view name) {
        return std::ranges::count(commands, name) > 0
                   ? fmt::format("a command comes first, as in `parlour-match {}`", name)
                   : "";
    };
    const bool has_dash = word.starts_with('-');
    return unknown_flag(word, has_dash ? flags : commands, has_dash ? "-" : "", place_command);
}

}  // namespace

void Value::refuse(std::string_view wanted) const {
    if (text_) {
        objections_.raise("{} needs {}, not {}", label_, wanted, quote(*text_));
    }
}

std::optional<std::string> Value::text() const {
    if (text_ == "") {
        refuse("a value");
        return std::nullopt;
    }
    return text_;
}

std::optional<double> Value::number(double least, double most) const {
    if (!text_) {
        return std::nullopt;
    }
    double value = 0;
    const char* const end = text_->data() + text_->size();
    const auto [stopped_at, error] =
        std::from_chars(text_->data() + (text_->starts_with('+') ? 1 : 0), end, value);
    if (error == std::errc{} && stopped_at == end && value >= least && value <= most) {
        return value;
    }
    refuse(fmt::format("a number from {} to {}", least, most));
    return std::nullopt;
}

std::optional<protocol::Milliseconds> Value::seconds(double least) const {
    const auto count = number(least, 1e7);
    return count ? std::optional(protocol::Milliseconds(std::llround(*count * 1000))) : std::nullopt;
}

std::optional<bool> Value::on_or_off() const {
    const auto index = one_of(std::to_array<std::string_view>({"off", "on", "false", "true"}));
    return index ? std::optional(*index % 2 == 1) : std::nullopt;
}

std::optional<std::size_t> Value::one_of(std::span<const std::string_view> names) const {
    const auto index = find_named<std::size_t>(names, to_lower(text_.value_or("")));
    if (!index) {
        refuse("one of " + join(names, ", "));
    }
    return index;
}

std::vector<int> Value::integers(int least, int most) const {
    std::vector<int> values;
    for (const std::string_view field : text_ ? split(*text_, ',') : std::vector<std::string_view>()) {
        values.push_back(part(trim(field)).integer(least, most).value_or(least));
    }
    return values;
}

Keys::Keys(std::string flag, std::span<const std::string> words, Objections& objections,
           std::string_view bare_key)
    : flag_(std::move(flag)), objections_(objections) {
    for (const std::string& word : words) {
        if (const std::size_t sign = word.find('='); sign != std::string::npos) {
            entries_.emplace_back(word.substr(0, sign), word.substr(sign + 1));
        } else if (!bare_key.empty() && entries_.empty()) {
            entries_.emplace_back(bare_key, word);
        } else {
            objections.raise("-{} takes key=value, not {}; a value with spaces needs quotes", flag_,
                             quote(word));
        }
    }
}

Value Keys::take(std::string_view key) {
    known_.push_back(key);
    std::optional<std::string> text;
    for (const Entry& entry : entries_) {
        text = entry.first == key ? entry.second : text;
    }
    std::erase_if(entries_, [key](const Entry& entry) { return entry.first == key; });
    return {fmt::format("-{} {}=", flag_, key), std::move(text), objections_};
}

Value Keys::need(std::string_view key) {
    Value value = take(key);
    if (!value) {
        objections_.raise("-{} needs {}=", flag_, key);
    }
    return value;
}

std::vector<Keys::Entry> Keys::take_all(std::string_view start) {
    const auto taken = std::ranges::stable_partition(
        entries_, [start](const Entry& entry) { return !entry.first.starts_with(start); });
    std::vector<Entry> entries(taken.begin(), taken.end());
    entries_.erase(taken.begin(), taken.end());
    return entries;
}

void Keys::finish() {
    if (!entries_.empty()) {
        objections_.raise("-{} has no key {}{}", flag_, quote(entries_.front().first),
                          did_you_mean(entries_.front().first, known_));
    }
}

Result<Arguments> Arguments::parse(const std::vector<std::string>& words, std::span<const Flag> flags,
                                   bool takes_files) {
    namespace po = boost::program_options;
    po::options_description described;
    std::vector<std::string_view> names;
    for (const auto& [name, takes] : flags) {
        names.push_back(name);
        auto* const value = po::value<std::vector<std::string>>();
        if (takes == Flag::Takes::words || takes == Flag::Takes::perhaps_a_word) {
            value->multitoken();
        }
        if (takes == Flag::Takes::nothing || takes == Flag::Takes::perhaps_a_word) {
            value->zero_tokens();
        }
        described.add_options()(std::string(name).c_str(), value);
    }
    constexpr int style = (po::command_line_style::unix_style | po::command_line_style::allow_long_disguise) &
                          ~(po::command_line_style::allow_guessing | po::command_line_style::allow_sticky);
    Arguments arguments;
    try {
        for (po::option& option : po::command_line_parser(words)
                                      .options(described)
                                      .style(style)
                                      .allow_unregistered()
                                      .run()
                                      .options) {
            if (option.unregistered || (option.string_key.empty() && !takes_files)) {
                return refuse_word(option.original_tokens.at(0), names);
            }
            arguments.occurrences_.push_back({std::move(option.string_key), std::move(option.value)});
        }
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
    return arguments;
}

bool Arguments::has(std::string_view flag) const {
    return std::ranges::count(occurrences_, flag, &Occurrence::flag) > 0;
}

std::vector<std::string> Arguments::words_of(std::string_view flag) const {
    std::vector<std::string> words;
    for (const Occurrence& occurrence : occurrences_) {
        if (occurrence.flag == flag) {
            words.insert(words.end(), occurrence.words.begin(), occurrence.words.end());
        }
    }
    return words;
}

Value Arguments::value(std::string_view flag) {
    const std::vector<std::string> words = words_of(flag);
    return {fmt::format("-{}", flag), words.empty() ? std::nullopt : std::optional(words.back()),
            objections_};
}

Keys Arguments::keys(std::string_view flag, std::string_view bare_key) {
    return {std::string(flag), words_of(flag), objections_, bare_key};
}

std::vector<Keys> Arguments::each_keys(std::string_view flag) {
    std::vector<Keys> each;
    for (const Occurrence& occurrence : occurrences_) {
        if (occurrence.flag == flag) {
            each.emplace_back(occurrence.flag, occurrence.words, objections_);
        }
    }
    return each;
}

}  // namespace parlour::match
