#include <algorithm>

#include "games/merrills/game.hpp"
#include "games/merrills/refusal.hpp"
#include "games/merrills/sanmill.hpp"
#include "records/record_format.hpp"
#include "records/text/typography.hpp"

namespace parlour::records {
namespace {

constexpr std::string_view offer_tag = "DrawOffer";

std::optional<Seat> side_called(std::string_view name) {
    for (const Seat seat : {Seat::p1, Seat::p2}) {
        if (equal_ignoring_case(name, merrills::side_name(seat))) {
            return seat;
        }
    }
    return std::nullopt;
}

bool read_flying(std::string_view value, Tags& tags) {
    tags.set("Variant", value == "no" ? "merrills no_flying" : "merrills");
    return value == "no" || value == "yes";
}

bool read_offer(std::string_view value, Tags& tags) {
    tags.set(offer_tag, value);
    return side_called(value).has_value();
}

bool read_result_line(std::string_view value, Tags& tags) {
    const auto words = split_words(value);
    if (words.size() != 2) {
        return false;
    }
    const auto winner = side_called(words[0]);
    tags.set("Reason", words[1]);
    if (!winner) {
        tags.set("Result", "1/2-1/2");
        return value == "draw agreement";
    }
    tags.set("Result", winner == Seat::p1 ? "1-0" : "0-1");
    return words[1] == "resign" || words[1] == "timeout";
}

/// PlayOK numbers the points from 1, in reading order. A number that is no point stays, for the error.
std::string with_named_points(std::string_view move) {
    std::string named;
    while (!move.empty()) {
        const std::string_view piece =
            move.substr(0, std::max<std::size_t>(move.find_first_not_of(digits), 1));
        const auto number = parse_integer<std::size_t>(piece, 1, merrills::reading_order.size());
        named += number ? merrills::name_of(merrills::reading_order[*number - 1]) : piece;
        move.remove_prefix(piece.size());
    }
    return named;
}

std::optional<merrills::NumberedPosition> set_up_position(const Referee& game) {
    const auto& text = game.setup().position;
    const merrills::Settings& settings = dynamic_cast<const merrills::Game&>(game).settings();
    return text ? std::optional(*merrills::parse_position(*text, settings)) : std::nullopt;
}

class MerrillsFormat final : public RecordFormat {
public:
    MerrillsFormat() : RecordFormat("merrills") {}

    std::vector<std::string_view> titles() const override { return {"Nine Men's Morris", "standard_9mm"}; }

    std::vector<Keyword> keywords() const override {
        return {{"flying", "yes or no", true, read_flying},
                {"offer", "white or black", false, read_offer},
                {"result", "the winner and resign or timeout, or draw agreement", false, read_result_line}};
    }

    bool looks_like_move(std::string_view word) const override {
        const bool takes_two = std::ranges::count(to_lower(word), 'x') == 2;
        const std::string_view longest = takes_two ? "d2-d3xa1xg1" : "d2-d3xa1";
        if (word.size() > longest.size() || oware_format().looks_like_move(word)) {
            return false;
        }
        word.remove_prefix(word.starts_with('x') || word.starts_with('X') ? 1 : 0);
        return has_numbered_points(word) || (word.size() >= 2 && is_letter(word[0]) && is_digit(word[1]));
    }

    bool looks_like_position(std::string_view start) const override {
        return start.size() >= 16 && is_made_of(start, "WBwb.*/@O");
    }

    bool looks_like_tags(const Tags& tags) const override {
        return tags.find("GameType").value_or("").starts_with("70");
    }

    std::vector<std::string_view> own_tags() const override { return {offer_tag}; }

    /// Sanmill saves a game in which a mill is closed and its capture still due.
    bool is_half_a_move(const Error& refusal) const override { return refusal.code == errors::must_remove; }

    std::vector<WrittenMove> whole_moves(std::vector<WrittenMove> words) const override {
        std::vector<WrittenMove> moves;
        for (WrittenMove& word : words) {
            if (has_numbered_points(word.text)) {
                word.text = with_named_points(word.text);
            }
            if (!moves.empty() && merrills::split_moves(moves.back().text + ' ' + word.text).size() == 1) {
                moves.back().text += word.text;
                moves.back().annotation += word.annotation;
            } else {
                moves.push_back(std::move(word));
            }
        }
        return moves;
    }

    Result<void> finish_reading(const Sheet& sheet, Record& record) const override {
        const auto offer = sheet.tags.find(offer_tag);
        if (!offer || record.game->outcome()) {
            return {};
        }
        const auto side = side_called(*offer);
        if (!side) {
            return fail(errors::bad_value, "{} must be White or Black, not {}", offer_tag, quote(*offer));
        }
        return record.game->offer_draw(*side);
    }

    void conclude(Referee& game, const Outcome& stated) const override {
        if (stated.winner || stated.reason != "agreement") {
            RecordFormat::conclude(game, stated);
        } else if (game.offer_draw(Seat::p1)) {
            static_cast<void>(game.accept_draw(Seat::p2));
        }
    }

    void write_tags(const Referee& game, RecordLayout /*layout*/, Tags& tags) const override {
        if (const auto start = set_up_position(game)) {
            tags.set("FEN",
                     has_sanmill_text(start->position.board()) ? to_sanmill_text(*start) : to_text(*start));
        }
        if (const auto side = game.draw_offer(); side && !game.outcome()) {
            tags.set(offer_tag, merrills::side_name(*side));
        }
    }

    NumberedMoves numbered_moves(const Referee& game) const override {
        std::vector<std::string> moves = game.moves();
        if (const auto start = set_up_position(game); start && start->half_move && !moves.empty()) {
            moves.front().erase(0, moves.front().find('x'));
        }
        return numbered_in_pairs(std::move(moves),
                                 game.moves().size() % 2 == 0 ? game.turn() : opponent_of(game.turn()));
    }

private:
    static bool has_numbered_points(std::string_view word) { return is_made_of(word, "0123456789-xX"); }
};

}  // namespace

const RecordFormat& merrills_format() {
    static const MerrillsFormat format;
    return format;
}

}  // namespace parlour::records
