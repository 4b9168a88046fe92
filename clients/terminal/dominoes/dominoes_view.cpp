#include "clients/terminal/dominoes/dominoes_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/terminal/dominoes/dominoes_picker.hpp"
#include "clients/terminal/dominoes/dominoes_scene.hpp"
#include "clients/terminal/dominoes/dominoes_screen.hpp"
#include "clients/terminal/dominoes/dominoes_words.hpp"
#include "clients/terminal/dominoes/seen_hand.hpp"
#include "clients/terminal/view/list_picker.hpp"
#include "games/dominoes/effects.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"
#include "protocol/commands.hpp"

namespace parlour::terminal {
namespace {

Result<void> set_players(ClientOptions& options, std::string_view value) {
    std::optional<int> number;
    auto stored = store_number(number, value, 2, max_seats);
    options.setup.rules.players = number.value_or(2);
    return stored;
}

Result<void> set_teams(ClientOptions& options, std::string_view /*value*/) {
    options.setup.rules.teams = true;
    return {};
}

Result<void> set_compact(ClientOptions& options, std::string_view /*value*/) {
    options.compact = true;
    return {};
}

Result<void> set_table_width(ClientOptions& options, std::string_view value) {
    std::optional<int> number;
    auto stored = value == "0" ? Result<void>() : store_number(number, value, 20, 1000);
    options.table_width = number.value_or(0);
    return stored;
}

Picture show_hand(const Scene& scene) {
    return draw_own_tiles(seat_scene(scene));
}

Picture show_ends(const Scene& scene) {
    return {open_ends(seat_scene(scene).view)};
}

Picture show_scores(const Scene& scene) {
    Picture scores = score_board(seat_scene(scene).view, scene.seats, scene.width());
    const dominoes::Settings& settings = as_dominoes(scene.game).settings();
    scores.add(fmt::format("The first to {}{} wins.", settings.is_exact ? "exactly " : "", settings.target));
    return scores;
}

class DominoesView final : public GameView {
public:
    const core::GameTraits& traits() const override { return core::dominoes_traits(); }

    Conventions conventions() const override {
        return {.example = "a tile, as 6-4 or 64, and its arm if that matters, as 6-4 l or 6-4@L",
                .paces_bots = true,
                .stopping_is_losing = true};
    }

    std::vector<ClientFlag> flags() const override {
        return {{"players", "2..4", "the seats at the table (2, or 4 in a variant for teams)", set_players},
                {"seat", "1..4", "the seat you play (1); repeat it for each person", store_seat, {}, true},
                {"teams", "", "with four players: seats 1 and 3 against 2 and 4", set_teams},
                {"compact", "", "draw tiles as [6|4]", set_compact},
                {"width", "COLUMNS", "where the table wraps (the window's width)", set_table_width}};
    }

    std::vector<MenuRow> menu() const override {
        return {{"Players",
                 {{"2"}, {"3", "--players=3"}, {"4", "--players=4"}, {"4, in teams", "--players=4 --teams"}},
                 [](const Rules& rules) {
                     return std::to_string(rules.players) + (rules.teams ? ", in teams" : "");
                 }},
                {"Seat", {{"1"}, {"2", "--seat=2"}, {"3", "--seat=3"}, {"4", "--seat=4"}}}};
    }

    std::vector<ViewCommand> commands() const override {
        return {
            {"hand", "show your tiles", show_hand},
            {"ends", "show the open ends", show_ends},
            {"scores", "show the scores", show_scores},
            {"compact", "draw tiles as [6|4], or with pips again", nullptr, &Look::compact, "Compact tiles"}};
    }

    std::string_view marks() const override {
        return "a double frame, or { }, is the last round; a heavy frame is the tile under the cursor.";
    }

    std::vector<KeyHint> keys() const override { return list_keys(); }

    Picture draw(const Scene& scene, const Picture& story, int rows) const override {
        return draw_dominoes(seat_scene(scene), story, rows);
    }

    std::optional<Picture> interlude(const Scene& scene, const Picture& story, int rows) const override {
        if (scene.recent.empty() || hand_in_play(*scene.recent.back().before) == hand_in_play(scene.game)) {
            return std::nullopt;
        }
        return draw_dominoes(seat_scene(scene, hand_in_play(scene.game) - 1), story, rows);
    }

    std::unique_ptr<Picker> picker(const Referee& game) const override { return dominoes_picker(game); }

    Result<core::Moment> seen_game(const Rules& /*rules*/, std::string_view words) const override {
        const auto [start, moves] = protocol::SetPosition::from(words);
        const auto view = dominoes::parse_view(start.substr(first_word(start).size()), moves, {});
        return view ? Result(core::Moment{std::make_shared<SeenHand>(*view)}) : view.error();
    }

    Picture history(const Scene& scene) const override {
        Picture hands;
        for (std::size_t hand = 0; hand <= hand_in_play(scene.game); ++hand) {
            const Effects done = effects_of(seat_scene(scene, hand).view);
            const std::string events = core::narrate(done, scene.seats);
            hands.add_wrapped(TextLine(fmt::format("Hand {}. ", hand + 1), styles::strong).add(events),
                              scene.width());
            if (const auto* const ended = find_effect<effects::HandEnded>(done)) {
                hands.add_wrapped(
                    core::narrate_award(*ended, scene.seats, as_dominoes(scene.game).settings().rule_set()),
                    scene.width());
            }
        }
        return hands;
    }

    bool is_entry(std::string_view digits) const override { return digits.size() != 2; }

    Result<TypedMove> read_move(const Referee& game, std::string_view text) const override {
        std::string bare;
        std::ranges::copy_if(text, std::back_inserter(bare), [](char letter) {
            return std::string_view(" \t-|:@[]").find(letter) == std::string_view::npos;
        });
        const auto tile =
            bare.size() < 2 ? std::nullopt : dominoes::parse_tile(std::string{bare[0], '-', bare[1]});
        const auto arm = bare.size() == 3 ? dominoes::parse_arm(bare.substr(2)) : std::nullopt;
        if (!tile || (bare.size() > 2 && !arm)) {
            return fail(errors::not_a_move, "a play is {}", conventions().example);
        }
        if (arm) {
            return TypedMove{to_text(dominoes::Play{*tile, *arm})};
        }
        const auto plays = plays_of(movers_view(game), *tile);
        if (!plays) {
            return plays.error();
        }
        return plays->size() == 1 ? TypedMove{to_text(plays->front())}
                                  : TypedMove{to_text(*tile), name_arms(*plays) + " Which arm?"};
    }
};

}  // namespace

const GameView& dominoes_view() {
    static const DominoesView view;
    return view;
}

}  // namespace parlour::terminal
