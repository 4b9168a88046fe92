#include "tools/match/cli/outputs.hpp"

#include <filesystem>
#include <set>

#include <fmt/chrono.h>

#include "system/calendar.hpp"
#include "system/output.hpp"
#include "tools/match/journal/reader.hpp"

namespace parlour::match {
namespace {

void refuse_shared_files(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs,
                         Objections& objections) {
    std::error_code ignored;
    const auto resolve = [&ignored](const std::string& file) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored);
    };
    std::set<std::filesystem::path> taken;
    std::ranges::transform(inputs, std::inserter(taken, taken.end()), resolve);
    for (const std::string& file : outputs) {
        const std::filesystem::path path = file.empty() || is_standard_output(file) ? "" : resolve(file);
        if (!path.empty() && !is_other(status(path, ignored)) && !taken.insert(path).second) {
            objections.raise("{} is named for two purposes, and one would overwrite the other",
                             printable(file));
        }
    }
    if (std::ranges::count_if(outputs, is_standard_output) > 1) {
        objections.raise("only one output can be -, which is standard output");
    }
}

/// With no `file=`, the name has the date and time, as fastchess's does.
GameFileOptions read_game_file(FlagKeys& keys, std::string_view extension) {
    const std::string dated = fmt::format("parlour-match_{:%Y%m%d_%H%M%S}.{}",
                                          local_time(std::chrono::system_clock::now()), extension);
    return {.path = keys.take("file").text().value_or(dated)};
}

PgnOptions read_pgn_options(Flags& flags) {
    PgnOptions pgn;
    pgn.event = flags.value("event").text().value_or(pgn.event);
    pgn.site = flags.value("site").text().value_or(pgn.site);
    if (!flags.has("pgnout")) {
        return pgn;
    }
    FlagKeys keys = flags.keys("pgnout", "file");
    pgn.file = read_game_file(keys, "pgn");
    // Times and dates differ from run to run. A file name alone leaves them out, so that the same games make
    // the same file; any of fastchess's keys asks for fastchess's comments.
    const bool has_more_keys = !keys.empty();
    pgn.file.appends = keys.take("append").boolean().value_or(false);
    keys.take("notation").one_of(std::to_array<std::string_view>({"san", "lan", "uci"}));
    CommentFields fields;
    for (const CommentField& field : comment_fields) {
        if (keys.take(field.key).boolean().value_or(false)) {
            fields.push_back(field.label);
        }
    }
    if (!keys.take("min").boolean().value_or(!has_more_keys)) {
        pgn.comments = fields;
    }
    keys.finish();
    return pgn;
}

GameFileOptions read_epd_options(Flags& flags) {
    if (!flags.has("epdout")) {
        return {};
    }
    FlagKeys keys = flags.keys("epdout", "file");
    GameFileOptions epd = read_game_file(keys, "epd");
    epd.appends = keys.take("append").boolean().value_or(false);
    keys.finish();
    return epd;
}

}  // namespace

std::string read_path(Flags& flags, std::string_view name) {
    constexpr std::string_view key = "file=";
    const FlagValue value = flags.value(name);
    const std::string text = value.text().value_or("");
    return text.starts_with(key) ? value.part(text.substr(key.size())).text().value_or("") : text;
}

Outputs read_outputs(Flags& flags, const OtherFiles& others) {
    Outputs outputs{.pgn = read_pgn_options(flags),
                    .epd = read_epd_options(flags),
                    .jsonl = read_path(flags, "jsonl"),
                    .json = read_path(flags, "json"),
                    .csv = read_path(flags, "csv"),
                    .html = read_path(flags, "html")};
    std::vector files{outputs.pgn.file.path, outputs.epd.path, outputs.jsonl, outputs.json,
                      outputs.csv,           outputs.html,     others.log};
    for (const std::string& file : files) {
        // As when `report -json shard*.jsonl` leaves out the report's name.
        if (!is_standard_output(file) && is_journal(file)) {
            flags.objections().raise("{} is a journal, and an output would spoil it; name another file",
                                     printable(file));
        }
    }
    files.push_back(others.journal);
    refuse_shared_files(others.inputs, files, flags.objections());
    outputs.is_standard_output_taken = std::ranges::any_of(files, is_standard_output);
    return outputs;
}

std::vector<int> read_wanted_ratings(Flags& flags) {
    return flags.value("elo").integers(0, 100'000);
}

}  // namespace parlour::match
