#pragma once

#include <array>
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

inline constexpr auto comment_fields = std::to_array<CommentField>({{"timeleft", "tl"},
                                                                    {"latency", "latency"},
                                                                    {"nodes", "n"},
                                                                    {"seldepth", "sd"},
                                                                    {"nps", "nps"},
                                                                    {"hashfull", "hashfull"},
                                                                    {"tbhits", "tbhits"},
                                                                    {"pv", "pv"}});

/// The labels of the fields that are wanted.
using CommentFields = std::vector<std::string_view>;

/// The comment without its other fields.
std::string keep_fields(std::string_view comment, const CommentFields& wanted);

}  // namespace parlour::match
