#include "tools/train/shared/table_teacher.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "players/registry.hpp"

namespace parlour::train {

Result<TableTeacher> TableTeacher::open(const std::filesystem::path& folder, const RuleSet& rules) {
    constexpr std::size_t cache_megabytes = 2048;
    TableTeacher teacher;
    if (folder.empty()) {
        return teacher;
    }
    const players::PlayerType& game = **players::find_player(rules.game().name);
    const tables::Catalogue catalogue =
        game.table_set(rules) ? game.table_catalogue(rules) : tables::Catalogue();
    teacher.cache_ = std::make_unique<tables::BlockCache>(cache_megabytes);
    teacher.tablebase_ = std::make_unique<tables::Tablebase>(folder, catalogue, *teacher.cache_);
    if (teacher.tablebase_->is_empty()) {
        return fail(errors::bad_file, "{} has no tables for {} {}; parlour-solve makes them",
                    quote(folder.string()), rules.game().name, rules.name());
    }
    for (const tables::TableSpec& spec : catalogue) {
        teacher.digest_ = hash_combine(teacher.digest_, teacher.tablebase_->has(spec.number) ? 1 : 0);
    }
    return teacher;
}

Result<void> TableTeacher::status() const {
    if (const std::vector<std::string> faults =
            tablebase_ ? tablebase_->faults() : std::vector<std::string>();
        !faults.empty()) {
        return fail(errors::bad_file, "{}", faults.front());
    }
    return {};
}

}  // namespace parlour::train
