#include "protocol/replies.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "protocol/words.hpp"

namespace parlour::protocol {
namespace {

constexpr auto done_names = std::to_array<std::string_view>({"uciok", "ugiok", "readyok", "authok"});
constexpr auto type_names = std::to_array<std::string_view>({"check", "spin", "combo", "string", "button"});
constexpr auto unit_names = std::to_array<std::string_view>({"cp", "mate"});
constexpr auto bound_names = std::to_array<std::string_view>({"", "lowerbound", "upperbound"});

struct InfoField {
    std::string_view name;
    std::optional<std::int64_t> Info::*member;
};

/// In the order of printing. The score goes before `nodes`.
constexpr std::array info_fields{InfoField{"depth", &Info::depth},     InfoField{"seldepth", &Info::seldepth},
                                 InfoField{"multipv", &Info::multipv}, InfoField{"nodes", &Info::nodes},
                                 InfoField{"nps", &Info::nps},         InfoField{"hashfull", &Info::hashfull},
                                 InfoField{"tbhits", &Info::tbhits},   InfoField{"time", &Info::time}};

bool is_info_keyword(std::string_view word) {
    constexpr auto others =
        std::to_array<std::string_view>({"score", "string", "lowerbound", "upperbound", "currmove",
                                         "currmovenumber", "cpuload", "bestmove", "wdl"});
    return std::ranges::count(info_fields, word, &InfoField::name) + std::ranges::count(others, word) > 0;
}

Reply parse_remark(Words& words) {
    std::string text = words.take_rest();
    Words parts(text);
    const std::string_view kind = parts.take();
    if (const std::string_view label = parts.take(); label.ends_with(':')) {
        std::string code(label.substr(0, label.size() - 1));
        if (kind == "error") {
            return Complaint{std::move(code), parts.take_rest()};
        }
        if (kind == "warning" && !code.empty()) {
            return Remark{parts.take_rest(), std::move(code)};
        }
    }
    return Remark{std::move(text)};
}

std::optional<Wdl> parse_wdl(Words& words) {
    const auto take = [&words] { return parse_integer(words.take(), 0, 1000); };
    const auto win = take();
    const auto draw = win ? take() : std::nullopt;
    const auto loss = draw ? take() : std::nullopt;
    return loss && *win + *draw + *loss > 0 ? std::optional(Wdl{*win, *draw, *loss}) : std::nullopt;
}

Reply parse_info(Words& words) {
    if (words.skip("string")) {
        return parse_remark(words);
    }
    Info info;
    auto bound = InfoScore::Bound::exact;
    while (!words.empty() && !words.skip("string")) {
        const std::string_view word = words.take();
        const auto* const field = std::ranges::find(info_fields, word, &InfoField::name);
        if (field != info_fields.end()) {
            info.*field->member = parse_integer<std::int64_t>(words.take());
        } else if (word == "score") {
            const auto unit = find_named<InfoScore::Unit>(unit_names, words.take());
            if (const auto value = unit ? parse_integer<std::int64_t>(words.take()) : std::nullopt) {
                info.score = InfoScore{*unit, *value};
            }
        } else if (word == "wdl") {
            info.wdl = parse_wdl(words);
        } else if (word == "pv") {
            const std::string moves = words.take_until(is_info_keyword);
            const auto pv = split_words(moves);
            info.pv.assign(pv.begin(), pv.end());
        } else {
            bound = find_named<InfoScore::Bound>(bound_names, word).value_or(bound);
        }
    }
    if (info.score) {
        info.score->bound = bound;
    }
    return info;
}

OptionSpec parse_option(Words& words) {
    const auto is_keyword = [](std::string_view word) {
        return word == "default" || word == "min" || word == "max" || word == "var";
    };
    OptionSpec option{.name = words.take_before("type")};
    words.skip("type");
    option.type = find_named<OptionSpec::Type>(type_names, words.take()).value_or(OptionSpec::Type::string);
    while (!words.empty()) {
        const std::string_view keyword = words.take();
        const bool is_text = option.type == OptionSpec::Type::string;
        std::string value = is_text ? words.take_rest() : words.take_until(is_keyword);
        if (keyword == "default") {
            option.default_value = value == empty_text ? "" : value;
        } else if (keyword == "var") {
            option.choices.push_back(std::move(value));
        } else if (keyword == "min" || keyword == "max") {
            (keyword == "min" ? option.least : option.most) = parse_integer<std::int64_t>(value);
        }
    }
    return option;
}

std::string format_reply(const OptionSpec& option) {
    std::string line =
        fmt::format("option name {} type {}", option.name, type_names[static_cast<std::size_t>(option.type)]);
    if (option.type != OptionSpec::Type::button) {
        line += fmt::format(" default {}", option.default_value.empty() ? empty_text : option.default_value);
    }
    if (option.least && option.most) {
        line += fmt::format(" min {} max {}", *option.least, *option.most);
    }
    for (const std::string& choice : option.choices) {
        line += " var " + choice;
    }
    return line;
}

std::string format_score(const InfoScore& score) {
    const std::string_view bound = bound_names[static_cast<std::size_t>(score.bound)];
    return fmt::format(" score {} {}{}{}", unit_names[static_cast<std::size_t>(score.unit)], score.value,
                       bound.empty() ? "" : " ", bound);
}

std::string format_reply(const Info& info) {
    std::string line = "info";
    for (const auto& [name, member] : info_fields) {
        if (member == &Info::nodes && info.score) {
            line += format_score(*info.score);
            line +=
                info.wdl ? fmt::format(" wdl {} {} {}", info.wdl->win, info.wdl->draw, info.wdl->loss) : "";
        }
        if (const auto value = info.*member) {
            line += fmt::format(" {} {}", name, *value);
        }
    }
    return info.pv.empty() ? line : line + " pv " + join(info.pv);
}

std::string format_reply(const FreeText& free) {
    return free.text;
}

std::string format_reply(Done done) {
    return std::string(done_names[static_cast<std::size_t>(done)]);
}

std::string format_reply(const Id& id) {
    return fmt::format("id {} {}", id.field, id.value);
}

std::string format_reply(const Remark& remark) {
    return remark.code.empty() ? "info string " + remark.text
                               : fmt::format("info string warning {}: {}", remark.code, remark.text);
}

std::string format_reply(const Complaint& complaint) {
    return fmt::format("info string error {}: {}", complaint.code, complaint.message);
}

std::string format_reply(const BestMove& best) {
    return "bestmove " + best.move + (best.ponder ? " ponder " + *best.ponder : "");
}

std::string format_reply(const Response& response) {
    return "response " + response.text;
}

}  // namespace

Reply parse_reply(std::string_view line) {
    Words words(line);
    const std::string_view first = words.take();
    if (first == "info") {
        return parse_info(words);
    }
    if (first == "bestmove") {
        BestMove best{.move = std::string(words.take())};
        if (words.skip("ponder") && !words.empty()) {
            best.ponder = words.take();
        }
        return best;
    }
    if (const auto done = find_named<Done>(done_names, first)) {
        return *done;
    }
    if (first == "response") {
        return Response{words.take_rest()};
    }
    if (first == "id") {
        return Id{std::string(words.take()), words.take_rest()};
    }
    if (first == "option" && words.skip("name")) {
        return parse_option(words);
    }
    return FreeText{std::string(line)};
}

std::string to_line(const Reply& reply) {
    std::string line = printable(std::visit([](const auto& each) { return format_reply(each); }, reply));
    line.erase(line.find_last_not_of(' ') + 1);
    return line;
}

}  // namespace parlour::protocol
