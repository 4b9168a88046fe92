#include "records/openings.hpp"
#include "records/writer.hpp"
#include "tables/oware/layer.hpp"
#include "tests/fuzz/promises.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/records.hpp"
#include "tests/support/scratch.hpp"
#include "tools/match/journal/reader.hpp"
#include "tools/match/report/formats.hpp"
#include "tools/match/report/game_files.hpp"

namespace parlour::fuzz {
namespace {

const test::Scratch& scratch() {
    static const test::Scratch folder;
    return folder;
}

void write_and_read_back(const records::Record& record) {
    for (const records::RecordLayout layout : {records::RecordLayout::native, records::RecordLayout::pgn}) {
        const std::string text = write_record(*record.type, *record.game, record.details, layout);
        const auto again = records::read_records(text, "written");
        require(again && again->size() == 1 && again->front().game->moves() == record.game->moves() &&
                    again->front().outcome() == record.outcome(),
                "a record reads back:\n" + text);
    }
}

void report_on(const match::Tournament& tournament, const match::Extent& extent,
               std::vector<match::PlayedGame> games) {
    const auto type = find_game(tournament.game);
    const match::Outputs outputs{.pgn = {.file = {"/dev/null"}, .comments = match::CommentFields{"n"}}};
    auto pgn = type ? match::GameFiles::create(outputs, **type, tournament, false) : type.error();
    if (!is_accepted(pgn)) {
        return;
    }
    match::Ledger ledger(tournament, extent,
                         [&pgn](const match::PlayedGame& game) { return pgn->append(game); });
    for (match::PlayedGame& game : games) {
        is_accepted(ledger.add(std::move(game)));
    }
    is_accepted(ledger.close());
    const match::Summary summary = summarise(ledger);
    require(html_report(summary).find("<script") == std::string::npos, "a report has no script");
    require(text_report(summary).find('\x1b') == std::string::npos, "a report has no escape");
    require(!json_report(summary).empty() && !csv_report(summary).empty(), "every report can be made");
}

Result<std::vector<std::uint8_t>> unpack(const std::filesystem::path& folder, const tables::TableSpec& spec) {
    std::vector<std::uint8_t> values(spec.size);
    const auto file = tables::TableFile::open(folder, spec);
    const Result<void> read = file ? file->read_all(values, {}) : file.error();
    return read ? Result<std::vector<std::uint8_t>>(std::move(values)) : read.error();
}

}  // namespace

void records(std::string_view bytes) {
    records::for_each_record(bytes, "input", [](const Result<records::Record>& record) {
        if (is_accepted(record)) {
            write_and_read_back(*record);
        }
    });
    const GameType& type = game_types()[bytes.size() % game_types().size()];
    const auto openings = records::read_openings(bytes, "input", type, {});
    for (const auto& [setup, moves] : is_accepted(openings) ? *openings : std::vector<records::Opening>()) {
        const auto game = type.start(setup);
        require(game && (*game)->play_all(moves) && !(*game)->outcome(), "an opening can be played on");
    }
}

void journals(std::string_view bytes) {
    auto reader = match::JournalReader::open(scratch().write("journal", bytes));
    if (!is_accepted(reader) || !reader->header()) {
        return;
    }
    match::Extent extent;
    std::vector<match::PlayedGame> games;
    for (auto entry = reader->next(); is_accepted(entry) && *entry; entry = reader->next()) {
        if (const auto* const game = std::get_if<match::PlayedGame>(&**entry)) {
            games.push_back(*game);
        } else {
            extent = std::get<match::Extent>(**entry);
        }
    }
    require(reader->sound_size() <= std::ssize(bytes), "no more is kept than was there");
    // As `report` does, which takes every shard's games.
    extent.shard = {};
    report_on(reader->header()->tournament, extent, std::move(games));
}

void tables(std::string_view bytes) {
    const tables::TableSpec spec = oware::Layer{oware::Variant::abapa, 7}.spec();
    static const auto right = test::must(unpack(PARLOUR_RELEASED "/tables", spec));
    test::must(make_folder(scratch().path() / "oware"));
    scratch().write(spec.name + ".table", bytes);
    const auto values = unpack(scratch().path(), spec);
    require(!is_accepted(values) || *values == right, "a table gives no wrong value");
}

}  // namespace parlour::fuzz
