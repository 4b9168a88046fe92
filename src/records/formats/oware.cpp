#include <algorithm>

#include "games/oware/game.hpp"
#include "records/record_format.hpp"
#include "records/typography.hpp"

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

/// The same start under the rules that OGN assumes, where a position's second occurrence ends the game.
oware::Game start_under_ogn_rules(Setup setup, std::string_view variant) {
    setup.rules.repetitions = 2;
    setup.rules.variant = variant;
    return *oware::Game::start(setup);
}

/// How many moves Aualé can follow. It refuses a whole file for a move that its own rules forbid.
std::size_t plies_in_ogn(const Referee& game) {
    oware::Game ours = *oware::Game::start(game.setup());
    oware::Game theirs = start_under_ogn_rules(game.setup(), "abapa");
    std::size_t plies = 0;
    for (const std::string& move : game.moves()) {
        if (!ours.play(move) || !theirs.play(move) || ours.now().key() != theirs.now().key()) {
            break;
        }
        ++plies;
    }
    return plies;
}

class OwareFormat final : public RecordFormat {
public:
    OwareFormat() : RecordFormat("oware") {}

    std::vector<std::string_view> titles() const override { return {"Oware", "Awalé"}; }

    std::vector<Keyword> keywords() const override {
        return {{"variant", "abapa or awari", true, read_variant_line},
                {"first", "p1 or p2", true, read_first},
                {"board", "14 counts with commas", true, read_board},
                {"seed", "hexadecimal digits", true, read_seed_line},
                {"resign", "p1 or p2", false, read_resign}};
    }

    bool looks_like_move(std::string_view word) const override {
        const auto is_same_side = [](char left, char right) { return is_upper(left) == is_upper(right); };
        return is_made_of(word, "ABCDEFabcdef") &&
               std::ranges::adjacent_find(word, is_same_side) == word.end();
    }

    bool looks_like_position(std::string_view start) const override {
        return std::ranges::count(start, '-') > oware::houses_per_row && is_digit(start.front());
    }

    bool has_own_tag(const Tags& tags) const override { return tags.find("South") || tags.find("North"); }

    std::vector<Word> moves_of(std::vector<Word> words) const override {
        std::vector<Word> moves;
        for (const Word& word : words) {
            for (std::string& move : oware::split_moves(word.text)) {
                moves.push_back({std::move(move), word.line});
            }
        }
        return moves;
    }

    Result<void> finish_reading(const Sheet& sheet, Record& record) const override {
        const Referee& game = *record.game;
        if (sheet.has_tag_lines && !sheet.tags.find("Repetitions") && !game.outcome()) {
            oware::Game theirs = start_under_ogn_rules(game.setup(), *game.setup().rules.variant);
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

    std::vector<std::string> movetext(const Referee& game, RecordLayout layout) const override {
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
        moves = in_pairs(std::move(moves), first);
        // Aualé cannot read a comment that follows no move.
        const std::size_t open =
            layout == RecordLayout::native ? std::max<std::size_t>(plies_in_ogn(game), 1) : moves.size();
        if (open < moves.size()) {
            moves[open] = fmt::format("{{{} {}", more_moves, moves[open]);
            moves.back() += "]}";
        }
        return moves;
    }
};

}  // namespace

const RecordFormat& oware_format() {
    static const OwareFormat format;
    return format;
}

}  // namespace parlour::records
