#include "clients/terminal/play/record_files.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "records/reader.hpp"

namespace parlour::terminal {
namespace {

bool holds_one_game(const std::string& file) {
    std::vector<bool> are_sound;
    if (const auto bytes = read_file(file)) {
        records::for_each_record(*bytes, file, [&](const Result<records::Record>& record) {
            are_sound.push_back(static_cast<bool>(record));
        });
    }
    return are_sound.size() == 1 && are_sound.front();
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

Result<void> save_record(const std::string& file, std::string_view text) {
    if (has_contents(file) && !holds_one_game(file)) {
        return fail(errors::bad_file, "{} exists, and is not the record of one game; choose another name",
                    printable(file));
    }
    return write_file(file, text);
}

std::string stated_result(const Outcome& outcome, const Company& company) {
    return fmt::format("{}{}", outcome.winner ? company[*outcome.winner].side + " won" : "the game was drawn",
                       outcome.reason == "stated" ? "" : " (" + outcome.reason + ")");
}

}  // namespace parlour::terminal
