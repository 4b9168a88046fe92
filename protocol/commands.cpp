#include "protocol/commands.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "protocol/line_splitter.hpp"
#include "protocol/words.hpp"

namespace parlour::protocol {
namespace {

using Names = std::string_view;
using List = std::span<const Names>;
constexpr auto word_names =
    std::to_array<Names>({"isready", "stop", "ponderhit", "quit", "d", "help", "bench", "debug", "register"});
constexpr auto topic_names =
    std::to_array<Names>({"p1turn", "gameover", "result", "reason", "turn", "moves", "fen", "scores", "table",
                          "view", "rules", "catalogue", "book", "state", "effects"});
constexpr auto count_names = std::to_array<Names>({"depth", "nodes", "mate", "movestogo"});
constexpr auto ugi_times = std::to_array<Names>({"p1time", "p2time", "p3time", "p4time"});
constexpr auto ugi_increments = std::to_array<Names>({"p1inc", "p2inc", "p3inc", "p4inc"});
constexpr auto uci_times = std::to_array<Names>({"wtime", "btime"});
constexpr auto uci_increments = std::to_array<Names>({"winc", "binc"});

constexpr int deepest_perft = 64;
/// Longer times are cut to this, about thirty years, so that sums of them cannot overflow.
constexpr std::int64_t longest_time = 1'000'000'000'000;

std::optional<std::int64_t>* count_field(Go& go, std::string_view word) {
    const auto index = find_named<std::size_t>(count_names, word);
    return index ? std::array{&go.depth, &go.nodes, &go.mate, &go.moves_to_go}[*index] : nullptr;
}

std::optional<Milliseconds>* time_field(Go& go, std::string_view word) {
    for (const List names : {List(uci_times), List(ugi_times)}) {
        if (const auto seat = find_named<std::size_t>(names, word)) {
            return &go.clocks[*seat].time;
        }
    }
    for (const List names : {List(uci_increments), List(ugi_increments)}) {
        if (const auto seat = find_named<std::size_t>(names, word)) {
            return &go.clocks[*seat].increment;
        }
    }
    return word == "movetime" ? &go.move_time : nullptr;
}

const std::vector<Names>& go_keywords() {
    static const std::vector<Names> keywords = [] {
        std::vector<Names> all{"movetime", "infinite", "ponder", "searchmoves", "perft"};
        for (const List names :
             std::initializer_list<List>{count_names, uci_times, uci_increments, ugi_times, ugi_increments}) {
            all.insert(all.end(), names.begin(), names.end());
        }
        return all;
    }();
    return keywords;
}

bool is_go_keyword(std::string_view word) {
    return std::ranges::count(go_keywords(), word) > 0;
}

Result<std::int64_t> take_number(Words& words, std::string_view keyword, bool may_be_negative) {
    if (words.empty()) {
        return fail(errors::bad_argument, "{} needs a number", keyword);
    }
    const std::string_view text = words.take();
    const auto number = parse_integer<std::int64_t>(text);
    if (!number || (*number < 0 && !may_be_negative)) {
        return fail(errors::bad_argument, "{} needs a whole number{}, not {}", keyword,
                    may_be_negative ? "" : " from 0 up", quote(text));
    }
    return *number;
}

Result<void> take_go_argument(Words& words, Go& go) {
    const std::string_view word = words.take();
    if (word == "infinite") {
        go.infinite = true;
    } else if (word == "ponder") {
        go.ponder = true;
    } else if (word == "searchmoves") {
        const std::string moves = words.take_until(is_go_keyword);
        if (moves.empty()) {
            return fail(errors::bad_argument, "searchmoves needs at least one move");
        }
        go.search_moves += go.search_moves.empty() ? moves : ' ' + moves;
    } else if (auto* const count = count_field(go, word)) {
        const auto number = take_number(words, word, false);
        if (!number) {
            return number.error();
        }
        *count = *number;
    } else if (auto* const time = time_field(go, word)) {
        // A clock may have run below zero.
        const auto number = take_number(words, word, word != "movetime" && word.ends_with("time"));
        if (!number) {
            return number.error();
        }
        *time = Milliseconds(std::clamp(*number, -longest_time, longest_time));
    } else {
        return fail(errors::bad_argument, "go does not take {} here", quote(word));
    }
    return {};
}

Command parse_go(Words& words) {
    if (words.skip("perft")) {
        const std::string text = words.take_rest();
        if (const auto depth = parse_integer(text, 0, deepest_perft)) {
            return Perft{*depth};
        }
        return Malformed{fail(errors::bad_argument, "perft needs a depth from 0 to {}, not {}", deepest_perft,
                              quote(text))};
    }
    Go go;
    std::vector<std::string> skipped;
    while (!words.empty()) {
        if (std::string unknown = words.take_until(is_go_keyword); !unknown.empty()) {
            skipped.push_back(std::move(unknown));
        } else if (const auto taken = take_go_argument(words, go); !taken) {
            return Malformed{taken.error(), Malformed::Intent::go};
        }
    }
    if (!skipped.empty()) {
        go.warning = fmt::format("go skipped {}{}", quote(join(skipped)),
                                 did_you_mean(first_word(skipped.front()), go_keywords()));
    }
    return go;
}

Command parse_set_option(Words& words) {
    SetOption option{.name = words.skip("name") ? words.take_before("value") : ""};
    if (option.name.empty()) {
        return Malformed{fail(errors::bad_argument, "the form is: setoption name NAME value VALUE")};
    }
    if (words.skip("value")) {
        const std::string value = words.take_rest();
        option.value = value == empty_text ? "" : value;
    }
    return option;
}

Command parse_query(Words& words) {
    const std::string_view name = words.take();
    const auto topic = find_named<Topic>(topic_names, name);
    if (!topic) {
        return Malformed{fail(errors::bad_argument, "query takes one of {}; not {}", join(topic_names, ", "),
                              quote(name))};
    }
    Query query{*topic};
    if (topic == Topic::effects) {
        query.move = words.take_before("seat");
        if (query.move.empty()) {
            return Malformed{fail(errors::bad_argument, "query effects needs a move")};
        }
    }
    const bool names_seat = topic == Topic::view || (topic == Topic::state && !words.empty()) ||
                            (topic == Topic::effects && words.skip("seat"));
    const std::string_view text = names_seat ? words.take() : "";
    query.seat = parse_integer(text, 1, static_cast<int>(ugi_times.size())).value_or(0);
    if (names_seat && query.seat == 0) {
        return Malformed{
            fail(errors::bad_argument, "query {} needs a seat from 1 to 4, not {}", name, quote(text))};
    }
    return query;
}

SetPosition parse_set_position(Words& words) {
    SetPosition position{.setup = words.take_before("moves")};
    words.skip("moves");
    position.moves = words.take_rest();
    return position;
}

/// The commands that are more than a `Word`.
struct Verb {
    std::string_view name;
    Command (*parse)(Words& rest);
};

constexpr auto verbs = std::to_array<Verb>({
    {"position", [](Words& rest) -> Command { return parse_set_position(rest); }},
    {"go", parse_go},
    {"query", parse_query},
    {"setoption", parse_set_option},
    {"uci", [](Words&) -> Command { return Hello{Dialect::uci}; }},
    {"ugi", [](Words&) -> Command { return Hello{Dialect::ugi}; }},
    {"ucinewgame", [](Words&) -> Command { return NewGame{Dialect::uci}; }},
    {"uginewgame", [](Words&) -> Command { return NewGame{Dialect::ugi}; }},
    {"auth", [](Words& rest) -> Command { return Auth{rest.take_rest()}; }},
});

std::optional<Command> parse_named(std::string_view name, Words& words) {
    if (const auto word = find_named<Word>(word_names, name)) {
        // Other engines' `bench` takes a depth and more, which would change the count.
        if (word == Word::bench && !words.empty()) {
            return Malformed{fail(errors::bad_argument, "bench takes nothing after it")};
        }
        return *word;
    }
    const auto* const verb = std::ranges::find(verbs, name, &Verb::name);
    return verb == verbs.end() ? std::nullopt : std::optional(verb->parse(words));
}

std::vector<std::string_view> command_names() {
    std::vector<std::string_view> names;
    std::ranges::transform(verbs, std::back_inserter(names), &Verb::name);
    names.insert(names.end(), word_names.begin(), word_names.end());
    return names;
}

void append_count(std::string& line, std::string_view keyword, std::optional<std::int64_t> count) {
    if (count) {
        line += fmt::format(" {} {}", keyword, *count);
    }
}

void append_time(std::string& line, std::string_view keyword, std::optional<Milliseconds> time) {
    if (time) {
        append_count(line, keyword, time->count());
    }
}

}  // namespace

SetPosition SetPosition::from(std::string_view words) {
    Words rest(words);
    return parse_set_position(rest);
}

bool is_word(const Command& command, Word word) {
    const auto* const given = std::get_if<Word>(&command);
    return given != nullptr && *given == word;
}

std::optional<Command> parse_command(std::string_view line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    Words words(line);
    if (words.empty()) {
        return std::nullopt;
    }
    for (bool is_first = true; !words.empty(); is_first = false) {
        // Further on in a mistyped line, `d` is more likely to be a move.
        const std::string_view word = words.take();
        if (auto command = is_first || word != "d" ? parse_named(word, words) : std::nullopt) {
            return command;
        }
    }
    return Malformed{fail(errors::unknown_command, "{} is not a command{}", quote(trim(line)),
                          did_you_mean(Words(line).take(), command_names(), "; try help"))};
}

Malformed refuse_long_line(std::string_view head) {
    Malformed refusal{fail(errors::line_too_long, "a line may have at most {} bytes", longest_line)};
    const Command command = parse_command(head).value_or(Word::help);
    if (const auto* const malformed = std::get_if<Malformed>(&command)) {
        refusal.intent = malformed->intent;
    } else if (std::holds_alternative<SetPosition>(command)) {
        refusal.intent = Malformed::Intent::position;
    } else if (std::holds_alternative<Go>(command)) {
        refusal.intent = Malformed::Intent::go;
    }
    return refusal;
}

std::string to_line(Word word) {
    return std::string(word_names[static_cast<std::size_t>(word)]);
}

std::string to_line(const Hello& hello) {
    return hello.dialect == Dialect::uci ? "uci" : "ugi";
}

std::string to_line(const NewGame& new_game) {
    return to_line(Hello{new_game.dialect}) + "newgame";
}

std::string to_line(const SetOption& option) {
    std::string line = "setoption name " + option.name;
    if (option.value) {
        line += fmt::format(" value {}", option.value->empty() ? empty_text : *option.value);
    }
    return printable(line);
}

std::string to_line(const SetPosition& position) {
    return "position " + position.setup + (position.moves.empty() ? "" : " moves " + position.moves);
}

std::string to_line(const Go& go) {
    std::string line = go.ponder ? "go ponder" : "go";
    const bool is_uci = go.dialect == Dialect::uci && !go.clocks[2].time && !go.clocks[3].time;
    for (std::size_t seat = 0; seat < (is_uci ? uci_times.size() : ugi_times.size()); ++seat) {
        append_time(line, is_uci ? uci_times[seat] : ugi_times[seat], go.clocks[seat].time);
        append_time(line, is_uci ? uci_increments[seat] : ugi_increments[seat], go.clocks[seat].increment);
    }
    append_count(line, "movestogo", go.moves_to_go);
    append_count(line, "depth", go.depth);
    append_count(line, "nodes", go.nodes);
    append_count(line, "mate", go.mate);
    append_time(line, "movetime", go.move_time);
    line += go.infinite ? " infinite" : "";
    // Last, because many engines read the rest of the line as moves.
    return go.search_moves.empty() ? line : line + " searchmoves " + go.search_moves;
}

std::string to_line(const Perft& perft) {
    return fmt::format("go perft {}", perft.depth);
}

std::string to_line(const Query& query) {
    const std::string line = fmt::format("query {}", topic_names[static_cast<std::size_t>(query.topic)]);
    const std::string seat = query.seat > 0 ? fmt::format(" {}", query.seat) : "";
    if (query.topic == Topic::effects) {
        return fmt::format("{} {}{}{}", line, query.move, seat.empty() ? "" : " seat", seat);
    }
    return query.topic == Topic::view || query.topic == Topic::state ? line + seat : line;
}

std::string to_line(const Auth& auth) {
    return "auth " + auth.token;
}

}  // namespace parlour::protocol
