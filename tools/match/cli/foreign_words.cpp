#include "tools/match/cli/foreign_words.hpp"

#include <algorithm>
#include <array>

namespace parlour::match {
namespace {

enum class Fate : std::uint8_t {
    /// The tool does that anyway, or has another word for it.
    honoured,
    ignored,
    refused,
};

struct ForeignWord {
    Fate fate;
    /// `engine` stands for `each` too.
    std::string_view flag;
    /// Empty for the whole flag. `key=` matches any value.
    std::string_view word;
    /// What is read in its place, if anything.
    std::string_view replacement;

    bool matches(std::string_view given) const {
        return word.ends_with('=') ? given.starts_with(word) : equal_ignoring_case(given, word);
    }
};

constexpr auto foreign_words = std::to_array<ForeignWord>({
    {Fate::honoured, "engine", "restart=auto", "restart=off"},
    {Fate::honoured, "engine", "whitepov", "whitepov=true"},
    {Fate::honoured, "force-concurrency"},
    {Fate::honoured, "log", "compress=false"},
    {Fate::honoured, "log", "realtime=true"},
    {Fate::honoured, "openings", "policy=round"},
    {Fate::honoured, "pgnout", "fi"},
    {Fate::honoured, "pgnout", "min", "min=true"},
    {Fate::honoured, "recover"},
    {Fate::honoured, "report"},
    // The same games as a round robin, in another order.
    {Fate::honoured, "tournament", "pyramid", "roundrobin"},
    {Fate::honoured, "tournament", "round-robin", "roundrobin"},

    {Fate::ignored, "autosaveinterval"},
    {Fate::ignored, "bookmode"},
    {Fate::ignored, "check-mate-pvs"},
    {Fate::ignored, "config"},
    {Fate::ignored, "crc32"},
    {Fate::ignored, "engine", "debug"},
    {Fate::ignored, "engine", "stderr="},
    {Fate::ignored, "engine", "trust"},
    {Fate::ignored, "log", "compress=true"},
    {Fate::ignored, "log", "level="},
    {Fate::ignored, "log", "realtime=false"},
    {Fate::ignored, "outcomeinterval"},
    {Fate::ignored, "output"},
    {Fate::ignored, "pgnout", "match_line=", "notation=san"},
    {Fate::ignored, "pgnout", "notation=lan", "notation=san"},
    {Fate::ignored, "pgnout", "notation=uci", "notation=san"},
    {Fate::ignored, "report", "penta=false"},
    {Fate::ignored, "resultformat"},
    {Fate::ignored, "scoreinterval"},
    {Fate::ignored, "show-latency"},
    {Fate::ignored, "strict"},
    {Fate::ignored, "testEnv"},

    {Fate::refused, "engine", "book="},
    {Fate::refused, "engine", "bookdepth="},
    {Fate::refused, "engine", "conf="},
    {Fate::refused, "engine", "ponder"},
    {Fate::refused, "engine", "proto=xboard"},
    {Fate::refused, "sprt", "model=bayesian"},
    {Fate::refused, "tb"},
    {Fate::refused, "tbadjudicate"},
    {Fate::refused, "tbignore50"},
    {Fate::refused, "tbpieces"},
    {Fate::refused, "tournament", "knockout"},
    {Fate::refused, "variant", "fischerandom"},
});

class Translator {
public:
    explicit Translator(const std::vector<FlagUse>& uses)
        : engines_(std::ranges::count(uses, "engine", &FlagUse::name)) {}

    void add(const FlagUse& use) {
        if (use.name == "quick") {
            add_quick(use);
            return;
        }
        FlagUse kept{use.name};
        for (const std::string& word : use.words) {
            // The first word of cutechess-cli's -pgnout is the file, even if that is `min`.
            const bool is_file =
                use.name == "pgnout" && &word == use.words.data() && word.find('=') == std::string::npos;
            const auto found = is_file ? std::nullopt : look_up(use, word);
            if (found) {
                note(found->fate, fmt::format("-{} {}", use.name, word));
            }
            if (!found || !found->replacement.empty()) {
                kept.words.emplace_back(found ? found->replacement : word);
            }
        }
        if (const auto whole = look_up(use, "")) {
            note(whole->fate, '-' + use.name);
        } else {
            translation_.uses.push_back(std::move(kept));
        }
    }

    Translation finish() { return std::move(translation_); }

private:
    /// The empty word asks about the whole flag.
    std::optional<ForeignWord> look_up(const FlagUse& use, std::string_view word) const {
        if (const auto fate = fate_in_context(use, word)) {
            return ForeignWord{*fate};
        }
        const std::string flag = use.name == "each" ? "engine" : use.name;
        const auto* const found = std::ranges::find_if(
            foreign_words, [&](const ForeignWord& each) { return each.flag == flag && each.matches(word); });
        return found == foreign_words.end() ? std::nullopt : std::optional(*found);
    }

    std::optional<Fate> fate_in_context(const FlagUse& use, std::string_view word) const {
        // A new opening for each pair of engines is a new one for each round, if there is only one pair.
        if (use.name == "openings" && (word == "policy=default" || word == "policy=encounter")) {
            return engines_ > 2 ? Fate::refused : Fate::honoured;
        }
        const bool loads_engines = use.name == "config" && word.starts_with("file=") &&
                                   std::ranges::count(use.words, "discard=true") == 0;
        if (loads_engines || (use.name == "repeat" && parse_integer<int>(word) > 2)) {
            return Fate::refused;
        }
        return std::nullopt;
    }

    void note(Fate fate, std::string words) {
        auto& list = fate == Fate::refused ? translation_.refused : translation_.ignored;
        if (fate != Fate::honoured && std::ranges::count(list, words) == 0) {
            list.push_back(std::move(words));
        }
    }

    /// fastchess's `-quick cmd=A cmd=B book=FILE`. Its settings go first, so that other flags override them.
    void add_quick(const FlagUse& quick) {
        std::vector<FlagUse>& uses = translation_.uses;
        for (const std::string& word : quick.words) {
            if (word.starts_with("book=")) {
                uses.push_back({"openings", {"file" + word.substr(word.find('=')), "order=random"}});
            } else {
                uses.push_back({"engine", {word}});
            }
        }
        uses.insert(uses.begin(), {{"each", {"tc=10+0.1"}},
                                   {"rounds", {"25000"}},
                                   {"concurrency", {"-2"}},
                                   {"draw", {"movenumber=30", "movecount=8", "score=8"}}});
    }

    std::ptrdiff_t engines_;
    Translation translation_;
};

}  // namespace

Translation translate_foreign_words(const std::vector<FlagUse>& uses) {
    Translator translator(uses);
    for (const FlagUse& use : uses) {
        translator.add(use);
    }
    return translator.finish();
}

}  // namespace parlour::match
