#include "tools/train/sample_file.hpp"

#include <charconv>

#include "base/text.hpp"
#include "players/learnt_file.hpp"
#include "records/text/plain_text.hpp"
#include "system/files.hpp"

namespace parlour::train {
namespace {

constexpr std::string_view samples_signature = "parlour samples 1";

Result<float> read_chance(std::string_view text) {
    float chance = 0;
    const char* const end = text.data() + text.size();
    const auto [stopped_at, error] = std::from_chars(text.data(), end, chance);
    // The trainer is built to assume that there is no NaN, so the text is tested, and not the number.
    const bool is_numeral = text.find_first_of("nN") == std::string_view::npos;
    if (error != std::errc{} || stopped_at != end || !is_numeral || chance < 0 || chance > 1) {
        return fail(errors::bad_file, "a line must end with a chance from 0 to 1, such as 0.25, not {}",
                    quote(text));
    }
    return chance;
}

}  // namespace

std::string samples_header(const RuleSet& rules) {
    return fmt::format("{} {} {}\n", samples_signature, rules.game().name, players::rules_line(rules));
}

std::string sample_line(std::string_view position, float chance) {
    return fmt::format("{}\t{:.4f}\n", position, chance);
}

bool is_sample_file(const std::filesystem::path& file, std::string_view game) {
    const std::string start = fmt::format("{} {} ", samples_signature, game);
    return read_head(file, start.size()) == start;
}

Result<void> read_sample_file(
    const std::filesystem::path& file, const RuleSet& rules,
    const std::function<Result<void>(std::string_view position, float chance)>& take) {
    const auto bytes = read_file(file);
    const auto text = bytes ? records::plain_text(*bytes, file.string()) : bytes;
    if (!text) {
        return text.error();
    }
    const std::string header(trim(samples_header(rules)));
    bool has_header = false;
    const auto read_line = [&](std::string_view line) -> Result<void> {
        // Files that were joined have several headers.
        if (!has_header || line.starts_with("parlour ")) {
            has_header = true;
            return join(split_words(line)) == header
                       ? Result<void>()
                       : fail(errors::bad_file, "samples for these rules begin with '{}', not {}", header,
                              quote(line));
        }
        const std::size_t gap = line.find_last_of(" \t");
        const auto chance = read_chance(line.substr(gap + 1));
        return chance ? take(trim(line.substr(0, gap)), *chance) : chance.error();
    };
    constexpr std::string_view byte_order_mark = "\uFEFF";
    std::size_t number = 0;
    for (std::string_view rest = *text; !rest.empty();) {
        std::string_view line = records::take_line(rest);
        line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        ++number;
        if (const auto read = trim(line).empty() ? Result<void>() : read_line(trim(line)); !read) {
            return fail(errors::bad_file, "{}, line {}: {}", printable(file.string()), number,
                        read.error().message);
        }
    }
    return {};
}

}  // namespace parlour::train
