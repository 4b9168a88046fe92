#include "clients/terminal/oware/oware_view.hpp"

#include "base/text.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/list_picker.hpp"
#include "clients/terminal/oware/oware_board.hpp"
#include "clients/terminal/oware/oware_picker.hpp"
#include "clients/terminal/oware/oware_scene.hpp"

namespace parlour::terminal {
namespace {

Result<void> set_oware_seat(Options& options, std::string_view value) {
    const std::string seat = to_lower(value);
    const bool is_south = seat == "p1" || seat == "1" || seat == "south";
    if (!is_south && seat != "p2" && seat != "2" && seat != "north") {
        return fail(errors::bad_value, "a seat is p1 or p2, not {}", quote(value));
    }
    options.seat = is_south ? Seat::p1 : Seat::p2;
    return {};
}

std::string cycle_notice(const oware::Game& game) {
    const std::string cause =
        game.now().quiet_plies() >= oware::Position::quiet_limit
            ? fmt::format("{} plies have passed without a capture", oware::Position::quiet_limit)
            : fmt::format("The same position has come up {} times", *game.setup().rules.repetitions);
    return cause +
           ", so the game stops as a cycle, and each side takes the seeds in its own row. "
           "This ending is a house rule, and not one of the traditional game.";
}

class OwareView final : public View {
public:
    Habits habits() const override {
        return {.game = "oware",
                .title = "Oware",
                .blurb = "sow seeds round the board, and capture twos and threes",
                .example = "a house's letter, A to F for South and a to f for North",
                .unit = "a seed",
                .blunder = 300,
                .pictures_each_ply = true,
                .no_color_outranks_option = true};
    }

    std::vector<Option> options() const override {
        return {{"seat", "p1|p2", "the seat you play: p1 is South, and starts (p1)", set_oware_seat},
                variant_option("abapa or awari (abapa)"),
                {"repetitions", "2|3", "the occurrence of a position that ends the game (3)",
                 [](Options& options, std::string_view value) {
                     return store_number(options.setup.rules.repetitions, value, 2, 3);
                 }},
                position_option("start from 12 houses, two stores and S or N, joined by hyphens")};
    }

    std::vector<MenuRow> menu() const override {
        return {{"Seat", {{"South, who starts"}, {"North", "--seat=p2"}}},
                {"Variant", {{"abapa"}, {"awari", "--variant=awari"}}}};
    }

    std::vector<std::string> rules(const Referee& game) const override {
        return {
            fmt::format(
                "Lift the seeds from a house in your row and sow them anticlockwise, one a house. If the "
                "last makes an enemy house 2 or 3 you capture it, with the run of 2s and 3s before it. An "
                "empty enemy row must be fed. A move that would capture every enemy seed {}. 25 seeds win.",
                game.setup().rules.variant == "abapa" ? "captures none" : "is allowed only if all do"),
            "Marks: - emptied, + sown, * the last seed, x captured, ! a capture forfeited."};
    }

    std::vector<KeyHint> keys() const override {
        std::vector<KeyHint> hints = list_keys();
        hints.insert(hints.begin() + 1, {"a house's letter", "go to that house"});
        return hints;
    }

    std::string side_name(Seat seat) const override { return std::string(oware::side_name(seat)); }
    std::string subtitle(const Referee& game) const override { return *game.setup().rules.variant; }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const Seat turn = scene.game.turn();
        Picture board =
            live_board(scene, turn == scene.company.you() ? "Your turn. " : side_name(turn) + " to sow. ");
        board.append(feeding_notice(scene));
        return stack({story.last_rows(rows - board.height()), board}, rows);
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override { return oware_picker(*this, game); }

    std::string narrate(const Scene& scene, const Ply& ply) const override {
        const SownMove sown = sow(*ply.before, ply.move());
        std::string text = fmt::format("{} sowed {} from {}", scene.company.name(sown.side),
                                       count_of(sown.seeds, "seed"), ply.move());
        text += sown.gain > 0 ? fmt::format(" and captured {} from {}.", sown.gain, series(sown.run, "and"))
                              : fmt::format(", ending in {}.", house_name(sown.last));
        if (sown.laps()) {
            text += fmt::format(" The seeds went right round the board and skipped {}, which stays empty.",
                                ply.move());
        }
        if (sown.is_forfeited) {
            text +=
                fmt::format(" That would have taken all {} seeds, a grand slam, so the capture is forfeited.",
                            scene.company.possessive(opponent_of(sown.side)));
        }
        return text;
    }

    std::string describe(const Referee& game, std::string_view move) const override {
        const SownMove sown = sow(game, move);
        std::string text = fmt::format("{}{}, ends in {}", count_of(sown.seeds, "seed"),
                                       sown.laps() ? ", laps the board" : "", house_name(sown.last));
        text += sown.gain > 0 ? fmt::format(", captures {}", sown.gain) : "";
        return text + (sown.is_forfeited ? ", grand slam: capture forfeited" : "");
    }

    std::vector<std::string> ending(const Scene& scene) const override {
        const oware::Game& game = as_oware(scene.game);
        const Outcome outcome = *game.outcome();
        const std::vector<int> scores = game.scores();
        std::vector<std::string> sentences;
        if (outcome.reason == "cycle") {
            sentences.push_back(cycle_notice(game));
        } else if (outcome.reason == "no_feed") {
            const Seat stuck = game.turn();
            const std::string_view cause = seeds_in_row(game.now(), stuck) == 0
                                               ? "had no seeds to sow"
                                               : "could not feed the empty row opposite";
            sentences.push_back(
                fmt::format("{} {}, so the game ends, and each side takes the seeds in its own row.",
                            scene.company.name(stuck), cause));
        }
        if (!outcome.winner) {
            sentences.push_back(fmt::format("A draw, {} seeds each.", scores[0]));
        } else if (const Seat loser = opponent_of(*outcome.winner); outcome.reason == "resign") {
            sentences.push_back(fmt::format("{} resigned. {}.", scene.company.name(loser),
                                            scene.company.does(*outcome.winner, "win")));
        } else {
            sentences.push_back(fmt::format("{}, {} seeds to {}.", scene.company.does(*outcome.winner, "win"),
                                            scores[index_of(*outcome.winner)], scores[index_of(loser)]));
        }
        return sentences;
    }
};

}  // namespace

const View& oware_view() {
    static const OwareView view;
    return view;
}

}  // namespace parlour::terminal
