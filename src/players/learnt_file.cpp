#include "players/learnt_file.hpp"

#include <algorithm>
#include <cstdint>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace parlour::players {
namespace {

constexpr int learnt_format_version = 1;

/// The rest of each line that begins with these words.
std::vector<std::string> header_values(std::string_view bytes, std::string_view key) {
    const std::string_view header = bytes.substr(0, learnt_header_size);
    const std::string start = fmt::format("{} ", key);
    std::vector<std::string> values;
    for (const std::string_view line : split(header.substr(0, header.find('\0')), '\n')) {
        if (line.starts_with(start)) {
            values.emplace_back(line.substr(start.size()));
        }
    }
    return values;
}

std::string header_value(std::string_view bytes, std::string_view key) {
    return join(header_values(bytes, key));
}

std::string checksum_of(std::string_view body) {
    return fmt::format("{:016x}", hash_text(body));
}

}  // namespace

std::string rules_line(const RuleSet& rules) {
    return std::string(trim(fmt::format("{} {}", rules.variant().name, rules.house_rules())));
}

LearntKind LearntKind::book(std::string_view game) {
    return {"book", game, "list", sizeof(std::uint64_t), true};
}

bool LearntKind::is_claimed_by(std::string_view head) const {
    return head.starts_with(fmt::format("parlour {} ", product)) && header_value(head, "game") == game;
}

Result<LearntFile> LearntFile::read(std::string_view bytes, const LearntKind& kind) {
    if (!kind.is_claimed_by(bytes)) {
        return fail(errors::bad_file, "it is not a {} for {}", kind.product, kind.game);
    }
    if (const std::string version = header_value(bytes, fmt::format("parlour {}", kind.product));
        parse_integer<int>(version) != learnt_format_version) {
        return fail(errors::bad_file, "its format is version {}, and this program reads version {}",
                    quote(version), learnt_format_version);
    }
    const LearntFile file{header_values(bytes, "rules"),
                          bytes.substr(std::min(learnt_header_size, bytes.size()))};
    if (const std::string shape = header_value(bytes, "shape"); shape != kind.shape) {
        return fail(errors::bad_file, "it was made for {} with the shape {}, and the shape here must be {}",
                    quote(join(file.rules, " and ")), quote(shape), quote(kind.shape));
    }
    const bool fits =
        kind.is_list ? file.body.size() % kind.item_size == 0 : file.body.size() == kind.item_size;
    if (!fits || file.rules.empty() ||
        parse_integer<std::size_t>(header_value(bytes, "bytes")) != file.body.size()) {
        return fail(errors::bad_file, "it is cut short or damaged");
    }
    return file;
}

Result<LearntFile> LearntFile::read_and_verify(std::string_view bytes, const LearntKind& kind) {
    auto file = read(bytes, kind);
    if (file && header_value(bytes, "checksum") != checksum_of(file->body)) {
        return fail(errors::bad_file, "it is damaged: its checksum is wrong");
    }
    return file;
}

std::string LearntFile::bytes(const LearntKind& kind) const {
    std::string file =
        fmt::format("parlour {} {}\ngame {}\nshape {}\nbytes {}\nchecksum {}\n", kind.product,
                    learnt_format_version, kind.game, kind.shape, body.size(), checksum_of(body));
    for (const std::string& name : rules) {
        file += fmt::format("rules {}\n", name);
    }
    file.resize(learnt_header_size);
    return file.append(body);
}

bool LearntFile::is_for(const RuleSet& played) const {
    return std::ranges::count(rules, rules_line(played)) > 0;
}

}  // namespace parlour::players
