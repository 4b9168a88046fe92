#include <algorithm>
#include <numeric>

#include "games/oware/game.hpp"
#include "records/formats/ogn.hpp"
#include "records/record_format.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

std::string start_position(const Tags& tags) {
    const std::string position = tags.find("FEN").value_or("");
    return position.empty() ? oware::to_text(oware::Position(oware::Variant::abapa)) : position;
}

bool read_variant_line(std::string_view value, Tags& tags) {
    tags.set("Variant", fmt::format("oware {}", value));
    return static_cast<bool>(oware::game_type().find_variant(value));
}

bool read_first(std::string_view value, Tags& tags) {
    if (value == "p2") {
        std::string position = start_position(tags);
        position.back() = 'N';
        tags.set("FEN", position);
    }
    return value == "p1" || value == "p2";
}

bool read_board(std::string_view value, Tags& tags) {
    std::vector<std::string_view> counts = split(value, ',');
    std::ranges::transform(counts, counts.begin(), trim);
    tags.set("FEN", fmt::format("{}-{}", join(counts, "-"), start_position(tags).back()));
    return counts.size() == 2 * oware::houses_per_row + 2;
}

bool read_seed_line(std::string_view value, Tags& tags) {
    tags.set("Seed", value);
    return value.empty() || is_made_of(value, "0123456789abcdef");
}

bool read_resign(std::string_view value, Tags& tags) {
    tags.set("Result", value == "p1" ? "0-1" : "1-0");
    tags.set("Reason", "resign");
    return value == "p1" || value == "p2";
}

/// PlayStrategy calls South's houses `a1` to `f1`, and North's `f2` down to `a2`. They count from 0 for `A`.
std::optional<int> playstrategy_house(std::string_view name) {
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'f' || (name[1] != '1' && name[1] != '2')) {
        return std::nullopt;
    }
    return name[1] == '1' ? name[0] - 'a' : 2 * oware::houses_per_row - 1 - (name[0] - 'a');
}

/// `f1c2`: the house that is sown, and the one in which its last seed falls.
bool is_playstrategy_move(std::string_view word) {
    return word.size() == 4 && playstrategy_house(word.substr(0, 2)) && playstrategy_house(word.substr(2));
}

std::string house_name(int house) {
    return oware::to_text(oware::Move::from_house(house % oware::houses_per_row),
                          seat_at(house / oware::houses_per_row));
}

/// What a move did that the record says it did not, or nothing.
std::string contradiction(const WrittenMove& written, const oware::Position& before, const oware::Game& after,
                          bool may_sweep) {
    constexpr int houses = 2 * oware::houses_per_row;
    const Seat mover = before.turn();
    const oware::Move move = *oware::parse_move(written.text, mover);
    // A sowing skips the house that it came from.
    const int steps = (before.seeds_in(move) - 1) % (houses - 1) + 1;
    const int last =
        (static_cast<int>(index_of(mover)) * oware::houses_per_row + move.house() + steps) % houses;
    if (written.last_house.value_or(last) != last) {
        return fmt::format("ends in house {}, not in {}", house_name(last), house_name(*written.last_house));
    }
    const oware::Row row = after.now().row(mover);
    const int captured = row.store - before.row(mover).store;
    const int swept = std::accumulate(row.houses.begin(), row.houses.end(), captured);
    const int claimed = written.gain.value_or(captured);
    if (claimed != captured && (!may_sweep || claimed != swept)) {
        return fmt::format("gains {}, not {}", count_of(captured, "seed"), claimed);
    }
    return {};
}

class OwareFormat final : public RecordFormat {
public:
    OwareFormat() : RecordFormat("oware") {}

    std::vector<std::string_view> titles() const override { return {"Awalé"}; }

    std::vector<Keyword> keywords() const override {
        return {{"variant", "abapa or awari", true, read_variant_line},
                {"first", "p1 or p2", true, read_first},
                {"board", "14 counts with commas", true, read_board},
                {"seed", "hexadecimal digits", true, read_seed_line},
                {"resign", "p1 or p2", false, read_resign}};
    }

    bool looks_like_move(std::string_view word) const override {
        const auto is_same_side = [](char left, char right) { return is_upper(left) == is_upper(right); };
        return is_playstrategy_move(word) || (is_made_of(word, "ABCDEFabcdef") &&
                                              std::ranges::adjacent_find(word, is_same_side) == word.end());
    }

    bool looks_like_position(std::string_view start) const override {
        const bool is_playstrategy = is_made_of(start, "0123456789S,/") &&
                                     std::ranges::count(start, '/') == 1 &&
                                     start.find('S') != std::string_view::npos;
        return is_playstrategy ||
               (std::ranges::count(start, '-') > oware::houses_per_row && is_digit(start.front()));
    }

    bool looks_like_tags(const Tags& tags) const override { return tags.find("South") || tags.find("North"); }

    std::vector<WrittenMove> whole_moves(std::vector<WrittenMove> words) const override {
        std::vector<WrittenMove> moves;
        for (WrittenMove& word : words) {
            if (is_playstrategy_move(word.text)) {
                word.last_house = playstrategy_house(word.text.substr(2));
                word.text = house_name(playstrategy_house(word.text.substr(0, 2)).value());
            }
            // Of moves that run together, the first has the number, and the last has what follows.
            std::vector<std::string> letters = oware::split_moves(word.text);
            word.text = std::move(letters.back());
            letters.pop_back();
            for (std::string& letter : letters) {
                moves.push_back({std::move(letter), word.line, std::exchange(word.number, std::nullopt)});
            }
            moves.push_back(std::move(word));
        }
        return moves;
    }

    std::optional<PlacedText> false_claim(const Referee& game,
                                          std::span<const WrittenMove> moves) const override {
        oware::Game replay = *oware::Game::start(game.setup());
        for (const WrittenMove& move : moves) {
            const oware::Position before = replay.now();
            static_cast<void>(replay.play(move.text));
            // The gain that ends a game may count the seeds left in the mover's row. Aualé ends one at any
            // repetition.
            const bool may_sweep =
                &move == &moves.back() || std::ranges::count(replay.recent_keys(), replay.now().key()) > 1;
            if (const std::string fact = contradiction(move, before, replay, may_sweep); !fact.empty()) {
                return PlacedText{fmt::format("ply {}, {}, {}, so a move may be wrong or missing",
                                              replay.moves().size(), quote(move.text), fact),
                                  move.line};
            }
        }
        return std::nullopt;
    }

    Result<void> finish_reading(const Sheet& sheet, Record& record) const override {
        const Referee& game = *record.game;
        if (sheet.has_tag_lines && !sheet.tags.find("Repetitions") && !game.outcome()) {
            oware::Game theirs = start_under_ogn_rules(game.setup());
            if (theirs.play_all(game.moves()) && theirs.outcome()) {
                record.game = theirs.clone();
            }
        }
        return {};
    }

    std::string_view extension() const override { return ".ogn"; }

    std::array<std::string_view, 2> side_tags(RecordLayout layout) const override {
        return layout == RecordLayout::native
                   ? std::array{oware::side_name(Seat::p1), oware::side_name(Seat::p2)}
                   : RecordFormat::side_tags(layout);
    }

    void write_tags(const Referee& game, RecordLayout layout, Tags& tags) const override {
        if (layout == RecordLayout::native) {
            // OGN's result is the stores, which need not show who won a game that was given up.
            const bool is_played_out = game.outcome() && game.outcome()->reason != "resign";
            tags.set("Result", is_played_out ? join(game.scores(), "-") : "*");
        }
    }

    NumberedMoves numbered_moves(const Referee& game) const override {
        oware::Game replay = *oware::Game::start(game.setup());
        const Seat first = replay.turn();
        std::vector<std::string> moves;
        for (const std::string& move : game.moves()) {
            const std::size_t mover = index_of(replay.turn());
            const int before = replay.scores()[mover];
            static_cast<void>(replay.play(move));
            const int gain = replay.scores()[mover] - before;
            moves.push_back(gain > 0 ? fmt::format("{}+{}", move, gain) : move);
        }
        return numbered_in_pairs(std::move(moves), first);
    }

    Fragments movetext(const Referee& game, const Annotations& annotations,
                       RecordLayout layout) const override {
        return layout == RecordLayout::native ? ogn_movetext(game, annotations)
                                              : RecordFormat::movetext(game, annotations, layout);
    }
};

}  // namespace

const RecordFormat& oware_format() {
    static const OwareFormat format;
    return format;
}

}  // namespace parlour::records
