#include "tools/solve/merrills/swings.hpp"

#include <algorithm>
#include <bit>

#include "tables/merrills/probe.hpp"

namespace parlour::merrills {
namespace {

/// Those that a capture in this sector leads to, at once or later.
tables::Catalogue tables_after_swings(Sector sector, const TableSet& set) {
    const auto fits = [sector](int own, int others) {
        return own <= sector.mover && others < sector.opponent;
    };
    tables::Catalogue specs;
    for (const Sector later : sector.settings.bars_mill_again ? set.sectors() : std::vector<Sector>()) {
        if (!later.is_placing() && (fits(later.mover, later.opponent) || fits(later.opponent, later.mover))) {
            specs.push_back(set.spec(later));
        }
    }
    return specs;
}

}  // namespace

Swings::Swings(Sector sector, const Store& store)
    : settings_(sector.settings),
      cache_(std::bit_ceil(bytes_for(sector, store.set) / megabyte + 1)),
      tablebase_(store.workspace.folder, tables_after_swings(sector, store.set), cache_) {}

std::size_t Swings::bytes_for(Sector sector, const TableSet& set) {
    std::size_t blocks = 0;
    for (const tables::TableSpec& spec : tables_after_swings(sector, set)) {
        blocks += spec.blocks();
    }
    return blocks * tables::block_size;
}

Value Swings::value_of(Points men, Points others, Move step) const {
    const VariantPosition position(settings_, {men, 0}, {others, 0});
    Value best = Value::loss;
    for (const VariantMove move : position.captures()) {
        if (move.arrival() != step || best == Value::win) {
            continue;
        }
        if (const std::optional<Prospect> reply = probe(tablebase_, position.after(move))) {
            best = std::max(best, -reply->value);
        } else {
            has_failed_ = true;
        }
    }
    return best;
}

Result<void> Swings::status() const {
    if (!has_failed_) {
        return {};
    }
    const std::vector<std::string> faults = tablebase_.faults();
    return fail(errors::bad_file, "{}", faults.empty() ? "a smaller table is missing" : faults.front());
}

}  // namespace parlour::merrills
