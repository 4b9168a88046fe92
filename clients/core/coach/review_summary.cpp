#include "clients/core/coach/review_summary.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "records/writer.hpp"

namespace parlour::core {
namespace {

bool is_on_side(Seat seat, Seat other, const records::Record& record) {
    const std::size_t sides = record.game->setup().rules.sides();
    return index_of(seat) % sides == index_of(other) % sides;
}

/// With the luck that came after the side's last play.
int luck_of(Seat seat, const records::Record& record, std::span<const MoveReview> moves) {
    const int rivals = static_cast<int>(record.game->setup().rules.sides()) - 1;
    int luck = 0;
    int expected = sure_win / (rivals + 1);
    for (const MoveReview& move : moves) {
        const bool is_own = is_on_side(seat, move.seat, record);
        luck += is_own ? move.luck.value_or(0) : 0;
        expected = is_own ? move.played.chance : expected + move.loss() / rivals;
    }
    const std::optional<Outcome> outcome = record.game->outcome();
    return luck +
           (outcome && outcome->reason == "target" ? Prospect::ended(*outcome, seat).chance - expected : 0);
}

}  // namespace

SeatReview review_of_seat(Seat seat, const records::Record& record, std::span<const MoveReview> moves) {
    using Grade = MoveReview::Grade;
    const GameTraits& traits = traits_of(*record.type);
    SeatReview review{.luck =
                          traits.hides_hands ? std::optional(luck_of(seat, record, moves)) : std::nullopt};
    double marks = 0;
    int choices = 0;
    for (const MoveReview& move : moves) {
        if (move.seat == seat && !move.is_forced) {
            ++choices;
            marks += 100 * std::exp2(-static_cast<double>(move.loss()) / traits.mistake);
            review.lost += move.loss();
            review.doubtful += move.grade == Grade::doubtful ? 1 : 0;
            review.mistakes += move.grade == Grade::mistake ? 1 : 0;
            review.blunders += move.grade == Grade::blunder ? 1 : 0;
        }
    }
    if (choices > 0) {
        review.accuracy = static_cast<int>(marks / choices);
    }
    return review;
}

std::vector<MoveReview> worst_moves(std::span<const MoveReview> moves, std::size_t most) {
    std::vector<MoveReview> worst;
    std::ranges::copy_if(moves, std::back_inserter(worst),
                         [](const MoveReview& move) { return !move.is_sound(); });
    std::ranges::stable_sort(worst, std::greater<>(), &MoveReview::loss);
    worst.resize(std::min(worst.size(), most));
    return worst;
}

std::vector<int> chances_of(Seat seat, const records::Record& record, std::span<const MoveReview> moves) {
    std::vector<int> chances;
    int chance = sure_win / static_cast<int>(record.game->setup().rules.sides());
    for (const MoveReview& move : moves) {
        if (is_on_side(seat, move.seat, record)) {
            chance = move.played.chance;
        } else if (!record.type->has_deals) {
            chance = sure_win - move.played.chance;
        }
        chances.push_back(chance);
    }
    return chances;
}

std::string explain(const MoveReview& move, const Seats& seats) {
    const auto clause = [&](const std::optional<Reason>& reason) {
        return "it " + reason->text(move.seat, seats);
    };
    if (move.grade == MoveReview::Grade::best) {
        return move.merit ? sentence(clause(move.merit)) : "";
    }
    return fmt::format("{}{} was {}better{}.", move.fault ? sentence(clause(move.fault)) + " " : "",
                       move.best_move(), move.is_sound() ? "a little " : "",
                       move.merit ? ": " + clause(move.merit) : "");
}

std::string explain_try(const MoveReview& move, const Seats& seats) {
    if (move.is_sound()) {
        return explain(move, seats);
    }
    return move.fault ? sentence("it " + move.fault->text(move.seat, seats)) : "";
}

std::string review_json(std::span<const MoveReview> moves) {
    const auto share = [](int chance) { return static_cast<double>(chance) / sure_win; };
    auto list = nlohmann::ordered_json::array();
    for (const MoveReview& move : moves) {
        list.push_back({{"ply", move.ply},
                        {"seat", number_of(move.seat)},
                        {"move", move.move()},
                        {"best", move.best_move()},
                        {"chance_before", share(move.best.chance)},
                        {"chance_after", share(move.played.chance)},
                        {"verdict", name_of(move.grade)}});
        if (move.luck) {
            list.back()["luck"] = share(*move.luck);
        }
    }
    return nlohmann::ordered_json{{"moves", list}}.dump() + '\n';
}

std::string annotated_record(const records::Record& record, std::span<const MoveReview> moves,
                             const Seats& seats) {
    // PGN's glyphs for ?!, ? and ??, by grade.
    constexpr std::array<std::uint8_t, 5> glyphs{0, 0, 6, 2, 4};
    constexpr std::size_t longest_line = 6;
    records::Details details = record.details;
    for (const MoveReview& move : worst_moves(moves, moves.size())) {
        records::Annotation& note = details.annotations[move.ply];
        const std::string remark =
            fmt::format("{} From {} to {}. {}", sentence(name_of(move.grade)), percent_text(move.best.chance),
                        percent_text(move.played.chance), explain(move, seats));
        // A record that is reviewed twice gains nothing the second time.
        if (note.comment.find(remark) != std::string::npos) {
            continue;
        }
        note.comment += (note.comment.empty() ? "" : " ") + remark;
        if (note.nags.empty()) {
            note.nags.push_back(glyphs[static_cast<std::size_t>(move.grade)]);
        }
        const auto line = std::span(move.best.line).first(std::min(move.best.line.size(), longest_line));
        note.variations.push_back({{line.begin(), line.end()}});
    }
    details.tags.set("Annotator", details.tags.find("Annotator").value_or("Parlour"));
    return records::write_record(*record.type, *record.game, details);
}

}  // namespace parlour::core
