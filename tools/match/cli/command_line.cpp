#include "tools/match/cli/command_line.hpp"

#include <algorithm>
#include <cstdio>

#include "tools/match/cli/foreign_words.hpp"
#include "tools/match/cli/rules.hpp"

namespace parlour::match {
namespace {

std::vector<Flag> known_flags() {
    std::vector<Flag> flags = rule_flags();
    const auto add = [&flags](std::string_view names, const char* value, Flag::Arity arity) {
        for (const std::string_view name : split_words(names)) {
            flags.push_back({.name = std::string(name), .value = value, .arity = arity});
        }
    };
    using enum Flag::Arity;
    add("noswap reverse", "", one);
    add("tournament seeds rounds games srand maxmoves shard concurrency wait startup-ms ucinewgame-ms "
        "ping-ms ratinginterval journal json jsonl csv html levels error maxtime elo batch",
        "WORD", one);
    add("engine each param openings sprt draw resign log event site", "WORDS", one_or_more);
    add("repeat pgnout epdout debug use-affinity", "WORDS", any);

    // These go no further than `translate_foreign_words`.
    add("recover force-concurrency testEnv strict check-mate-pvs show-latency tbignore50", "", one);
    add("scoreinterval outcomeinterval autosaveinterval resultformat bookmode tb tbpieces tbadjudicate",
        "WORD", one);
    add("quick config output crc32", "WORDS", one_or_more);
    add("report", "WORDS", any);
    return flags;
}

std::vector<std::string_view> command_names() {
    return {"calibrate", "check", "report", "tune"};
}

std::string advise_on_command(std::string_view name) {
    return std::ranges::count(command_names(), name) > 0
               ? fmt::format("a command comes first, as in `parlour-match {}`", name)
               : "";
}

Result<void> refuse_stray_words(const std::vector<FlagUse>& uses, Operands operands) {
    for (const auto& [name, words] : uses) {
        if (name.empty() && operands == Operands::refused) {
            return unknown_flag(words.front(), command_names(), "", advise_on_command);
        }
        // fastchess has a flag of the same name as our command.
        if (name == "report" && (words.size() != 1 || !words.front().starts_with("penta="))) {
            return unknown_flag("-report", {}, "-", advise_on_command);
        }
    }
    return {};
}

}  // namespace

Result<Flags> read_command_line(const Words& words, Operands operands) {
    auto uses = parse_flags(words, known_flags(), FlagSyntax::single_dash, advise_on_command);
    if (const auto sound = uses ? refuse_stray_words(*uses, operands) : uses.error(); !sound) {
        return sound.error();
    }
    Translation translation = translate_foreign_words(*uses);
    if (!translation.refused.empty()) {
        return fail(errors::bad_argument, "these would change the games, and cannot be honoured here: {}",
                    printable(join(translation.refused, ", ")));
    }
    if (!translation.ignored.empty()) {
        fmt::print(
            stderr,
            "Warning: these concern only another tool's display or housekeeping, and are ignored: {}.\n",
            printable(join(translation.ignored, ", ")));
    }
    return Flags(std::move(translation.uses), FlagSyntax::single_dash);
}

}  // namespace parlour::match
