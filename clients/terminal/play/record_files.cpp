#include "clients/terminal/play/record_files.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "records/reader.hpp"
#include "records/writer.hpp"
#include "system/files.hpp"

namespace parlour::terminal {
namespace {

bool has_all_words_of(std::string_view text, std::string_view other) {
    const std::vector<std::string_view> words = split_words(text);
    const std::set<std::string_view> known(words.begin(), words.end());
    return std::ranges::all_of(split_words(other),
                               [&known](std::string_view word) { return known.contains(word); });
}

/// This game, with tags, and no word that `save` would not write: no title, comment or variation.
bool is_earlier_save(const std::string& file, const Referee& game) {
    constexpr std::size_t largest = std::size_t{1} << 20;
    const auto bytes = read_file(file, largest);
    const std::string text = bytes ? *bytes : "";
    std::vector<std::string> rewritten;
    records::for_each_record(text, file, [&](const Result<records::Record>& record) {
        const bool is_same =
            record && record->details.annotations.empty() && record->game->setup() == game.setup() &&
            std::ranges::mismatch(record->game->moves(), game.moves()).in1 == record->game->moves().end();
        rewritten.push_back(is_same ? records::write_record(*record->type, *record->game, record->details)
                                    : "");
    });
    return text.starts_with('[') && rewritten.size() == 1 && has_all_words_of(rewritten.front(), text);
}

}  // namespace

Result<records::Record> open_record(const std::string& file, const View* view, std::optional<int> number) {
    const auto bytes = read_file(file);
    if (!bytes) {
        return bytes.error();
    }
    int count = 0;
    std::optional<Result<records::Record>> wanted;
    records::for_each_record(*bytes, file, [&](Result<records::Record> record) {
        if (++count == number.value_or(1)) {
            wanted.emplace(std::move(record));
        }
    });
    if (!wanted) {
        return fail(errors::bad_file, "{} holds {}, so it has no game {}", printable(file),
                    count_of(count, "game"), number.value_or(1));
    }
    if (*wanted && view != nullptr && (*wanted)->type->name != view->habits().game) {
        return fail(errors::bad_file, "{} is a game of {}, not of {}", printable(file), (*wanted)->type->name,
                    view->habits().game);
    }
    if (*wanted && count > 1 && !number) {
        (*wanted)->warnings.push_back(fmt::format(
            "this is the first of {} games in the file; for another, start with --number", count));
    }
    return *std::move(wanted);
}

Result<void> save_record(const std::string& file, const Referee& game, std::string_view text) {
    if (has_contents(file) && !is_earlier_save(file, game)) {
        return fail(errors::bad_file,
                    "{} exists, and is not an earlier save of this game; choose another name",
                    printable(file));
    }
    return write_file(file, text);
}

std::string stated_result(const Outcome& outcome, const Company& company) {
    return fmt::format("{}{}", outcome.winner ? company[*outcome.winner].side + " won" : "the game was drawn",
                       outcome.reason == "stated" ? "" : " (" + outcome.reason + ")");
}

}  // namespace parlour::terminal
