#include "clients/terminal/merrills/merrills_view.hpp"

#include "base/text.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/merrills/merrills_board.hpp"
#include "clients/terminal/merrills/merrills_picker.hpp"
#include "clients/terminal/play/sitting.hpp"

namespace parlour::terminal {
namespace {

/// A bot declines a draw when its score is above this.
constexpr int contented_score = 30;

const merrills::Game& as_merrills(const Referee& game) {
    return dynamic_cast<const merrills::Game&>(game);
}

template <auto Deed>
bool treat(Sitting& sitting, Seat seat) {
    return sitting.amend([&](Referee& game) { return (dynamic_cast<merrills::Game&>(game).*Deed)(seat); });
}

template <bool Accepts>
void answer_draw(Sitting& sitting, std::string_view /*argument*/) {
    const auto offerer = as_merrills(sitting.game()).draw_offer();
    if (!offerer || sitting.company()[opponent_of(*offerer)].is_bot) {
        sitting.say("Nobody has offered you a draw.");
    } else if (Accepts) {
        treat<&merrills::Game::accept_draw>(sitting, opponent_of(*offerer));
    } else if (treat<&merrills::Game::decline_draw>(sitting, opponent_of(*offerer))) {
        sitting.say(sitting.company().does(opponent_of(*offerer), "decline") + " the draw.");
    }
}

void offer_draw(Sitting& sitting, std::string_view /*argument*/) {
    const Seat offerer = sitting.game().turn();
    const Seat other = opponent_of(offerer);
    if (as_merrills(sitting.game()).draw_offer() == other) {
        answer_draw<true>(sitting, "");
    } else if (!sitting.company()[other].is_bot) {
        treat<&merrills::Game::offer_draw>(sitting, offerer);
    } else if (const auto score = sitting.score_for(other); score && *score > contented_score) {
        sitting.say(sitting.company().does(other, "decline") + " the draw, and plays on.");
    } else if (score && treat<&merrills::Game::offer_draw>(sitting, offerer)) {
        treat<&merrills::Game::accept_draw>(sitting, other);
    }
}

Result<void> set_side(Options& options, std::string_view value) {
    const std::string side = to_lower(value);
    if (side != "white" && side != "black" && side != "random") {
        return fail(errors::bad_value, "a side is white, black or random, not {}", quote(value));
    }
    options.seat = side == "black" ? Seat::p2 : Seat::p1;
    options.draws_for_seat = side == "random";
    return {};
}

template <bool Flies>
Result<void> set_flying(Options& options, std::string_view /*value*/) {
    options.setup.rules.variant = Flies ? "standard" : "no_flying";
    return {};
}

class MerrillsView final : public View {
public:
    Habits habits() const override {
        return {.game = "merrills",
                .title = "Merrills",
                .blurb = "Nine Men's Morris: three in a line takes a man",
                .example = "d2 to place a man, d2-d3 to move one, or d2-d3xa1 to take a1 as well",
                .unit = "a man",
                .asks_before_quitting = true};
    }

    std::vector<Option> options() const override {
        return {
            {"side", "SIDE", "the side you play: white, black or random (white)", set_side},
            {"no-flying", "", "three men still move along the lines", set_flying<false>, {"noflying"}},
            {"flying", "", "three men may fly to any empty point, which is the usual rule", set_flying<true>},
            position_option("start from a position, as the command `position` prints it")};
    }

    std::vector<MenuRow> menu() const override {
        return {{"Side", {{"White, who starts"}, {"Black", "--side=black"}, {"by lot", "--side=random"}}},
                {"Flying", {{"three men may fly"}, {"no flying", "--no-flying"}}}};
    }

    std::vector<Command> commands() const override {
        return {{"position", "", "print the position, for --position",
                 [](Sitting& sitting, std::string_view /*argument*/) {
                     sitting.say(*sitting.game().position());
                 }},
                {"draw", "", "offer a draw", offer_draw},
                {"accept", "", "accept a draw", answer_draw<true>},
                {"decline", "", "decline one", answer_draw<false>}};
    }

    std::vector<std::string> rules(const Referee& game) const override {
        return {
            fmt::format(
                "Place your nine men in turn, then move them a step along a line. Three in a line is a mill, "
                "and takes an enemy man: one outside a mill, if there is one. {}A side with two men, or "
                "with no move, has lost.",
                game.setup().rules.variant == "standard" ? "With three men left you may fly to any point. "
                                                         : ""),
            "Marks: ( ) the last move, (x) a man it took, [ ] the cursor, < > your choices so far, "
            "{ } a man open to capture."};
    }

    std::vector<KeyHint> keys() const override {
        return {{"arrows", "go to the next legal point in that direction"},
                {"tab, j / shift-tab, k", "go round those points"},
                {"d then 2", "go straight to d2"},
                {"enter, space, click", "choose"},
                {"esc, backspace", "go back a step"}};
    }

    std::string side_name(Seat seat) const override { return std::string(merrills::side_name(seat)); }

    std::string subtitle(const Referee& game) const override {
        return game.setup().rules.variant == "standard" ? "" : "no flying";
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        const merrills::Game& game = as_merrills(scene.game);
        std::string_view task =
            game.now().mover_flies() ? "fly a man to any empty point" : "move a man along a line";
        task = game.now().mover().in_hand > 0 ? "place a man" : task;
        const std::string who =
            game.turn() == scene.company.you() ? "Your turn" : side_name(game.turn()) + " to play";
        return draw_merrills(MerrillsBoard::of(game), scene, story,
                             Line(who + ": ", styles::strong).add(task).add("."), rows);
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override {
        return std::make_unique<MerrillsPicker>(as_merrills(game));
    }

    std::string narrate(const Scene& scene, const Ply& ply) const override {
        const merrills::Turn turn = as_merrills(*ply.after).turns().back();
        const merrills::Move move = turn.move;
        std::vector<std::string> deeds{move.is_placement()
                                           ? fmt::format("placed a man on {}", name_of(move.to()))
                                           : fmt::format("{} from {} to {}", turn.flew ? "flew" : "moved",
                                                         name_of(move.from()), name_of(move.to()))};
        if (turn.mills_closed > 0) {
            deeds.emplace_back(turn.mills_closed == 1 ? "closed a mill" : "closed two mills");
        }
        if (move.is_capture()) {
            deeds.push_back(fmt::format("took {} man on {}", scene.company.possessive(opponent_of(turn.side)),
                                        name_of(move.taken())));
        }
        return fmt::format("{} {}.", scene.company.name(turn.side), series(deeds, "and"));
    }

    // The notation says all that there is to say.
    std::string describe(const Referee& /*game*/, std::string_view /*move*/) const override { return ""; }

    std::vector<std::string> ending(const Scene& scene) const override {
        const Outcome outcome = *scene.game.outcome();
        if (!outcome.winner) {
            std::string_view why = outcome.reason == "agreement" ? " by agreement" : "";
            why = outcome.reason == "repetition" ? ": the same position has come up three times" : why;
            why = outcome.reason == "no_mill" ? ": 100 plies have passed without a mill" : why;
            return {fmt::format("A draw{}.", why)};
        }
        const Seat loser = opponent_of(*outcome.winner);
        const bool is_you = loser == scene.company.you();
        std::string_view why = "resigned";
        if (outcome.reason == "few") {
            why = is_you ? "have fewer than three men" : "has fewer than three men";
        } else if (outcome.reason == "blocked") {
            why = "cannot move";
        }
        return {fmt::format("{}: {} {}.", scene.company.does(*outcome.winner, "win"),
                            is_you ? "you" : side_name(loser), why)};
    }
};

}  // namespace

const View& merrills_view() {
    static const MerrillsView view;
    return view;
}

}  // namespace parlour::terminal
