#include "clients/terminal/dominoes/dominoes_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/terminal/dominoes/dominoes_picker.hpp"
#include "clients/terminal/dominoes/dominoes_scene.hpp"
#include "clients/terminal/dominoes/dominoes_screen.hpp"
#include "clients/terminal/dominoes/dominoes_words.hpp"
#include "clients/terminal/list_picker.hpp"
#include "clients/terminal/play/sitting.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::terminal {
namespace {

template <auto Member, int Least, int Most>
Result<void> set_rule(Options& options, std::string_view value) {
    std::optional<int> number;
    auto stored = store_number(number, value, Least, Most);
    options.setup.rules.*Member = number.value_or(Least);
    return stored;
}

Result<void> set_teams(Options& options, std::string_view /*value*/) {
    options.setup.rules.teams = true;
    return {};
}

Result<void> set_compact(Options& options, std::string_view /*value*/) {
    options.compact = true;
    return {};
}

Result<void> set_table_width(Options& options, std::string_view value) {
    std::optional<int> number;
    auto stored = value == "0" ? Result<void>() : store_number(number, value, 20, 1000);
    options.table_width = number.value_or(0);
    return stored;
}

void say_hand(Sitting& sitting, std::string_view /*argument*/) {
    sitting.say(draw_own_tiles(seat_scene(sitting.scene())));
}

void say_ends(Sitting& sitting, std::string_view /*argument*/) {
    sitting.say(open_ends(seat_scene(sitting.scene()).view));
}

void say_scores(Sitting& sitting, std::string_view /*argument*/) {
    const Scene scene = sitting.scene();
    sitting.say(score_board(seat_scene(scene).view, scene.company, scene.width()));
    sitting.say(fmt::format("The first to {} wins.", as_dominoes(scene.game).settings().target));
}

void toggle_compact(Sitting& sitting, std::string_view /*argument*/) {
    sitting.toggle(&Look::compact, "Compact tiles");
}

class DominoesView final : public View {
public:
    Habits habits() const override {
        return {.game = "dominoes",
                .title = "Dominoes",
                .blurb = "All Fives, Draw and Block, for two to four",
                .example = "a tile, as 6-4 or 64, and its arm if that matters, as 6-4 l or 6-4@L",
                .unit = "a point",
                .blunder = 1500,
                .hides_hands = true,
                .stopping_is_losing = true};
    }

    std::vector<Option> options() const override {
        return {{"players", "2..4", "the seats at the table (2)", set_rule<&Rules::players, 2, max_seats>},
                {"seat", "1..4", "the seat you play (1)", store_seat},
                variant_option("all_fives, draw or block (all_fives)"),
                {"target", "50..500", "the score that wins (the variant's own)",
                 set_rule<&Rules::target, 50, 500>},
                {"teams", "", "with four players: seats 1 and 3 against 2 and 4", set_teams},
                {"reserve", "N", "the tiles that are never drawn (the variant's own)",
                 set_rule<&Rules::reserve, 0, 14>},
                {"compact", "", "draw tiles as [6|4]", set_compact},
                {"width", "COLUMNS", "where the table wraps (the window's width)", set_table_width}};
    }

    std::vector<MenuRow> menu() const override {
        MenuRow target{"Target", {{"the usual one"}}};
        for (int score = 50; score <= 500; score += 50) {
            target.choices.push_back({std::to_string(score), fmt::format("--target={}", score)});
        }
        return {{"Players",
                 {{"2"}, {"3", "--players=3"}, {"4", "--players=4"}, {"4, in teams", "--players=4 --teams"}}},
                {"Seat", {{"1"}, {"2", "--seat=2"}, {"3", "--seat=3"}, {"4", "--seat=4"}}},
                {"Variant", {{"All Fives"}, {"Draw", "--variant=draw"}, {"Block", "--variant=block"}}},
                target};
    }

    std::vector<Command> commands() const override {
        return {{"hand", "", "show your tiles", say_hand},
                {"ends", "", "show the open ends", say_ends},
                {"scores", "", "show the scores", say_scores},
                {"compact", "", "draw tiles as [6|4], or with pips again", toggle_compact}};
    }

    std::vector<std::string> rules(const Referee& game) const override {
        const dominoes::Settings& settings = as_dominoes(game).settings();
        return {
            fmt::format(
                "Lay a tile against an open end that shows the same face. If you cannot, you {}, and "
                "that is done for you. {}Whoever goes out scores the pips left in other hands. {} wins.",
                settings.variant == dominoes::Variant::block ? "pass" : "draw until you can, or pass",
                settings.is_all_fives()
                    ? "When the ends add up to a multiple of five, you score that. The first "
                      "double grows arms U and D once L and R lead away from it. "
                    : "",
                settings.target),
            "Marks: a double frame, or { }, is the last round; a heavy frame is the tile under the cursor."};
    }

    std::vector<KeyHint> keys() const override { return list_keys(); }
    std::string side_name(Seat seat) const override { return fmt::format("Seat {}", number_of(seat)); }

    std::string subtitle(const Referee& game) const override {
        constexpr std::array<std::string_view, 3> variants{"All Fives", "Draw", "Block"};
        const dominoes::Settings& settings = as_dominoes(game).settings();
        return fmt::format("{} to {}{}", variants[static_cast<std::size_t>(settings.variant)],
                           settings.target, settings.teams ? ", 1+3 v 2+4" : "");
    }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        return draw_dominoes(seat_scene(scene), story, rows);
    }

    std::optional<Picture> interlude(const Scene& scene, const Picture& story, int rows) const override {
        if (scene.recent.empty() || hand_in_play(*scene.recent.back().before) == hand_in_play(scene.game)) {
            return std::nullopt;
        }
        return draw_dominoes(seat_scene(scene, hand_in_play(scene.game) - 1), story, rows);
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override {
        return dominoes_picker(*this, game);
    }

    std::string narrate(const Scene& scene, const Ply& ply) const override {
        const std::size_t hand = hand_in_play(*ply.before);
        const std::string text =
            narrate_events(as_dominoes(*ply.after).hands()[hand].view(scene.viewer),
                           as_dominoes(*ply.before).seat_view(scene.viewer).events().size(), scene.company);
        return hand == hand_in_play(*ply.after) ? text
                                                : fmt::format("{} That ended hand {}.", text, hand + 1);
    }

    std::string describe(const Referee& game, std::string_view move) const override {
        return describe_play(movers_view(game), *dominoes::parse_play(move));
    }

    std::vector<std::string> ending(const Scene& scene) const override {
        const dominoes::Settings& settings = as_dominoes(scene.game).settings();
        const Outcome outcome = *scene.game.outcome();
        std::vector<Seat> sides = scene.company.seats();
        sides.resize(settings.sides());
        std::ranges::stable_sort(sides, {}, [&](Seat seat) { return outcome.places[index_of(seat)]; });
        std::vector<std::string> scores;
        scores.reserve(sides.size());
        for (const Seat side : sides) {
            scores.push_back(fmt::format("{} {}", name_side(settings, side, scene.company),
                                         scene.game.scores()[index_of(side)]));
        }
        std::string verdict = "The first place is shared.";
        if (outcome.winner) {
            verdict = settings.teams ? name_side(settings, *outcome.winner, scene.company) + " win."
                                     : scene.company.does(*outcome.winner, "win") + ".";
        }
        const std::string resigned = outcome.reason == "resign"
                                         ? name_side(settings, sides.back(), scene.company) + " resigned. "
                                         : "";
        return {fmt::format("Final scores: {}.", join(scores, ", ")), resigned + verdict};
    }

    Picture history(const Scene& scene) const override {
        Picture hands;
        for (std::size_t hand = 0; hand <= hand_in_play(scene.game); ++hand) {
            const dominoes::View view = seat_scene(scene, hand).view;
            const std::string events = narrate_events(view, 0, scene.company);
            hands.add_wrapped(Line(fmt::format("Hand {}. ", hand + 1), styles::strong).add(events),
                              scene.width());
            if (view.summary()) {
                hands.add_wrapped(narrate_award(view, scene.company), scene.width());
            }
        }
        return hands;
    }

    bool is_entry(std::string_view digits) const override { return digits.size() != 2; }

    Result<Reading> read_move(const Referee& game, std::string_view text) const override {
        std::string bare;
        std::ranges::copy_if(text, std::back_inserter(bare), [](char letter) {
            return std::string_view(" \t-|:@[]").find(letter) == std::string_view::npos;
        });
        const auto tile =
            bare.size() < 2 ? std::nullopt : dominoes::parse_tile(std::string{bare[0], '-', bare[1]});
        const auto arm = bare.size() == 3 ? dominoes::parse_arm(bare.substr(2)) : std::nullopt;
        if (!tile || (bare.size() > 2 && !arm)) {
            return fail(errors::not_a_move, "a play is {}", habits().example);
        }
        if (arm) {
            return Reading{to_text(dominoes::Play{*tile, *arm})};
        }
        const auto plays = plays_of(movers_view(game), *tile);
        if (!plays) {
            return plays.error();
        }
        return plays->size() == 1 ? Reading{to_text(plays->front())}
                                  : Reading{to_text(*tile), name_arms(*plays) + " Which arm?"};
    }

    std::optional<std::string> bars_undo(const Company& company, const Ply& ply) const override {
        if (hand_in_play(*ply.before) != hand_in_play(*ply.after)) {
            return "A new hand has been dealt, so no earlier move can be taken back.";
        }
        for (const Seat person : company.people()) {
            const dominoes::Tiles before = as_dominoes(*ply.before).seat_view(person).hand();
            if ((as_dominoes(*ply.after).seat_view(person).hand() & ~before) != 0) {
                return "A tile has been drawn from the boneyard, so no earlier move can be taken back.";
            }
        }
        return std::nullopt;
    }
};

}  // namespace

const View& dominoes_view() {
    static const DominoesView view;
    return view;
}

}  // namespace parlour::terminal
