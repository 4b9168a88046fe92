#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A move's comment, in fastchess's form: the score, depth and time, then any fields. `+0.31/12 0.010s,
// n=4096`
namespace parlour::match {

struct CommentField {
    /// The key of `-pgnout` that asks for it.
    std::string_view key;
    /// What stands before its `=` in a comment.
    std::string_view label;
};

inline constexpr std::string_view nodes_label = "n";

inline constexpr auto comment_fields = std::to_array<CommentField>({{"timeleft", "tl"},
                                                                    {"latency", "latency"},
                                                                    {"nodes", nodes_label},
                                                                    {"seldepth", "sd"},
                                                                    {"nps", "nps"},
                                                                    {"hashfull", "hashfull"},
                                                                    {"tbhits", "tbhits"},
                                                                    {"pv", "pv"}});

/// The labels of the fields that are wanted.
using CommentFields = std::vector<std::string_view>;

/// What a comment says of a move's search. That of an opening's move says nothing.
struct NotedSearch {
    /// The mover's: in hundredths, or the plies to a forced end, negative for a loss.
    std::optional<std::int64_t> score;
    std::optional<std::int64_t> mate_plies;
    std::optional<std::int64_t> depth;
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> milliseconds;

    static NotedSearch read(std::string_view comment);
};

/// The comment of a move that the opening gave.
inline constexpr std::string_view opening_comment = "book";

/// The comment without its other fields.
std::string keep_fields(std::string_view comment, const CommentFields& wanted);

}  // namespace parlour::match
