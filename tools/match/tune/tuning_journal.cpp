#include "tools/match/tune/tuning_journal.hpp"

#include "base/text.hpp"
#include "system/files.hpp"
#include "tools/match/journal/fields.hpp"
#include "tools/match/journal/json.hpp"

namespace parlour::match {
namespace {

constexpr std::string_view tuning_kind = "parlour-match tune";
constexpr int tuning_version = 1;

Result<void> check_tuning_header(const Parsed& header, const Conditions& conditions) {
    if (optional_field<std::string>(header, "journal") != tuning_kind) {
        return fail(errors::bad_file, "it is not the journal of a tuning");
    }
    if (field<int>(header, "version") != tuning_version) {
        return fail(errors::bad_file, "it was written by a later release");
    }
    return check_same(field<Conditions>(header, "conditions"), conditions);
}

}  // namespace

Result<TuningJournal> TuningJournal::open(const std::string& path, const Conditions& conditions) {
    TuningJournal journal;
    if (path.empty()) {
        return journal;
    }
    auto file = GrowingFile::open(path, "the journal");
    if (const auto locked = file ? file->lock() : file.error(); !locked) {
        return locked.error();
    }
    std::string first_bytes =
        dump({{"journal", tuning_kind}, {"version", tuning_version}, {"conditions", conditions}});
    if (file->size() > 0) {
        const auto text = read_file(path);
        const auto size = text ? journal.read(*text, conditions) : text.error();
        if (!size) {
            return fail(errors::bad_file, "cannot resume {}: {}. Name a new file for this one",
                        printable(path), size.error().message);
        }
        if (const auto cut = file->cut_to(static_cast<std::int64_t>(*size)); !cut) {
            return cut.error();
        }
        first_bytes = (*text)[*size - 1] == '\n' ? "" : "\n";
    }
    if (const auto begun = file->append(first_bytes); !begun) {
        return begun.error();
    }
    journal.file_ = *std::move(file);
    return journal;
}

Result<std::size_t> TuningJournal::read(std::string_view text, const Conditions& conditions) {
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Parsed entry = Parsed::parse(lines[index], nullptr, false);
        try {
            if (index == 0) {
                if (const auto same = check_tuning_header(entry, conditions); !same) {
                    return same.error();
                }
            } else if (entry.is_discarded() && index + 1 == lines.size()) {
                return text.size() - lines.back().size();
            } else if (!trim(lines[index]).empty()) {
                leads_[field<std::int32_t>(entry, "round")] = field<double>(entry, "lead");
            }
        } catch (const std::invalid_argument& fault) {
            return fail(errors::bad_file, "line {} is damaged: {}", index + 1, fault.what());
        }
    }
    return text.size();
}

Result<void> TuningJournal::append(std::int32_t round, double lead) {
    return file_ ? file_->append(dump({{"round", round}, {"lead", lead}})) : Result<void>();
}

}  // namespace parlour::match
