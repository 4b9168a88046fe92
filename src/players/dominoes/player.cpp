#include "players/dominoes/player.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/dominoes/effects.hpp"
#include "games/dominoes/game.hpp"
#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"
#include "games/dominoes/position_text.hpp"
#include "games/dominoes/refusal.hpp"
#include "players/dominoes/continuation.hpp"
#include "players/dominoes/dealer.hpp"
#include "players/dominoes/full_strength.hpp"
#include "players/dominoes/levels.hpp"
#include "players/levels.hpp"
#include "players/weights.hpp"

namespace parlour::dominoes {
namespace {

/// What the `Weights` option sets.
struct Tunables {
    LevelWeights level;
    Sampling sampling;

    static Result<Tunables> of(std::string_view text) {
        Tunables tunables;
        LevelWeights& level = tunables.level;
        std::vector<players::Term> terms{
            {"own", &level.own}, {"others", &level.others}, {"pips", &level.pips}};
        std::ranges::copy(tunables.sampling.terms(), std::back_inserter(terms));
        if (const auto read = players::read_weights(text, terms); !read) {
            return read.error();
        }
        return tunables;
    }
};

/// Plays from a view, which is all that it is ever given.
class SeatedPlayer final : public players::Player {
public:
    SeatedPlayer(View view, Deals deals, Rules options)
        : view_(std::move(view)), deals_(std::move(deals)), options_(std::move(options)) {}

    Rules rules() const override { return view_.settings().rules(); }

    players::PositionFacts facts() const override {
        players::PositionFacts facts{.legal_moves = to_texts(view_.plays()),
                                     .scores = view_.settings().in_play(view_.scores())};
        // After any other ending, what comes next depends on the tiles left in the other hands.
        if (view_.ending() == Ending::target) {
            facts.is_over = true;
            facts.outcome = outcome_by(view_.scores(), view_.settings(), "target");
        } else if (!view_.ending()) {
            facts.is_over = false;
            facts.turn = view_.turn();
        }
        return facts;
    }

    std::vector<std::string> diagram() const override { return draw_diagram(view_); }

    std::optional<std::string> view(Seat seat) const override {
        return seat == view_.seat() ? std::optional(to_text(view_, options_)) : std::nullopt;
    }

    std::optional<std::string> state(std::optional<Seat> viewer, const MoveSpelling& spell) const override {
        return viewer.value_or(view_.seat()) == view_.seat() ? std::optional(state_json(view_, spell))
                                                             : std::nullopt;
    }

    /// Only the play itself, since the draws and passes that follow depend on hidden tiles.
    Result<Effects> effects(std::string_view move, std::optional<Seat> /*viewer*/) const override {
        const auto play = parse_play(move);
        if (const auto legal = play ? view_.check(*play) : play.error(); !legal) {
            return legal.error();
        }
        return effects_of(view_.after(*play), view_.events().size());
    }

    Result<std::vector<std::string>> choices() const override {
        const std::vector<Play> plays = view_.plays();
        const int seat = number_of(view_.seat());
        if (view_.ending() || !plays.empty()) {
            return to_texts(plays);
        }
        if (view_.turn() != view_.seat()) {
            return fail(errors::not_your_turn, "this is seat {}'s view, and it is seat {}'s turn", seat,
                        number_of(view_.turn()));
        }
        return fail(errors::not_your_turn, "seat {} has no tile that fits, and must {}", seat,
                    view_.drawable() > 0 ? "draw" : "pass");
    }

    Result<std::vector<std::string>> read_choices(std::string_view text) const override {
        std::vector<std::string> spelt;
        for (const std::string_view word : split_words(text)) {
            const auto play = parse_play(word);
            if (const auto legal = play ? view_.check(*play) : play.error(); !legal) {
                return legal.error().within(quote(word));
            }
            spelt.push_back(to_text(*play));
        }
        return spelt;
    }

    std::vector<players::ScoredLine> think(const players::Task& task) const override {
        std::vector<Play> plays;
        std::ranges::transform(task.moves, std::back_inserter(plays),
                               [](const std::string& move) { return *parse_play(move); });
        const std::uint64_t luck = hash_combine(hash_text(task.options.seed), hash_text(to_text(view_)));
        Sampling sampling = Tunables::of(task.options.weights)->sampling;
        if (!task.options.is_full_strength()) {
            Random random(luck);
            const Level& level =
                task.options.rung
                    ? players::rung_for(rungs, *task.options.rung, random.next())
                    : levels_for(view_.settings())[players::level_for(task.options, random.next())];
            if (level.nodes == 0) {
                return lines_of(assess_weakly(plays, task, level, random), task);
            }
            sampling.nodes = level.nodes;
        }
        const auto report = [&](const Assessments& so_far) {
            task.report(lines_of(with_wins_first(so_far), task));
        };
        return lines_of(with_wins_first(assess_fully(view_, deals_, plays, task, sampling, luck, report)),
                        task);
    }

    Result<std::vector<players::PerftCount>> perft(int /*depth*/, search::Control& /*control*/,
                                                   InstructionSet /*instruction_set*/) const override {
        return fail(errors::bad_argument, "perft needs the hidden tiles, which a view does not have");
    }

private:
    Assessments assess_weakly(const std::vector<Play>& plays, const players::Task& task, Level level,
                              Random random) const {
        constexpr int half_a_point = 50;
        level.plies = std::min(level.plies, std::max(task.control.limits().plies().value_or(level.plies), 1));
        level.margin = players::variety_margin(task.options.variety, half_a_point);
        search::Pacer pacer(task.control);
        Assessments assessments = assess_at_level(view_, deals_, plays, level,
                                                  Tunables::of(task.options.weights)->level, random, pacer);
        const bool is_random = level.plies == 0;
        return is_random ? assessments : with_wins_first(std::move(assessments));
    }

    /// A sample of deals may make another play look as good as one that wins the game on the spot.
    Assessments with_wins_first(Assessments assessments) const {
        std::ranges::stable_partition(assessments, [this](const Assessment& each) {
            return view_.after(each.play).ending() == Ending::target;
        });
        return assessments;
    }

    /// A level does not measure the chance, so it is worked out from the points that it expects to gain.
    players::Chances chances_of(const Assessment& assessment) const {
        if (view_.after(assessment.play).ending() == Ending::target) {
            return players::Chances::sure_of(Verdict::win);
        }
        const Settings& settings = view_.settings();
        const auto from_points = [&] {
            Scores scores = view_.scores();
            const int gain = assessment.score / 100 - lead_of(view_.seat(), scores, settings);
            const Seat gainer = gain > 0 ? view_.seat() : settings.next(view_.seat());
            settings.add_points(scores, gainer,
                                std::min(std::abs(gain), settings.target - 1 - scores[gainer]));
            return winning_chances(scores, settings,
                                   pace_of(settings))[index_of(view_.seat()) % settings.sides()];
        };
        const int worth =
            std::clamp(assessment.worth ? *assessment.worth : from_points(), 0, search::whole_game);
        const int win = (worth * players::Chances::whole + search::whole_game / 2) / search::whole_game;
        return {win, players::Chances::whole - win};
    }

    std::vector<players::ScoredLine> lines_of(const Assessments& assessments,
                                              const players::Task& task) const {
        std::vector<players::ScoredLine> scored_lines;
        for (const Assessment& assessment : assessments) {
            if (std::ssize(scored_lines) < task.options.multi_pv) {
                scored_lines.push_back({.depth = assessment.depth,
                                        .selective_depth = assessment.depth,
                                        .score = assessment.score,
                                        .pv = to_texts(likely_line(view_, deals_, assessment)),
                                        .chances = task.options.shows_chances
                                                       ? std::optional(chances_of(assessment))
                                                       : std::nullopt});
            }
        }
        return scored_lines;
    }

    View view_;
    Deals deals_;
    /// The session's.
    Rules options_;
};

Result<std::unique_ptr<players::Player>> take_seat(const Rules& rules, std::string_view setup,
                                                   std::string_view moves) {
    const std::string_view kind = setup.substr(0, setup.find(' '));
    const std::string_view keys = setup.substr(kind.size());
    if (kind == "deal") {
        return seat_dealer(keys, moves, rules);
    }
    if (kind != "view") {
        return fail(kind == "startpos" || kind == "fen" ? errors::needs_view : errors::bad_position,
                    "dominoes has hidden tiles, and needs position view or position deal, not {}",
                    quote(kind));
    }
    auto view = parse_view(keys, moves, rules);
    auto deals = view ? Deals::of(*view) : view.error();
    if (!deals) {
        return deals.error();
    }
    if (const auto sound = check_network(); !sound) {
        return sound.error();
    }
    return std::unique_ptr<players::Player>(
        std::make_unique<SeatedPlayer>(*std::move(view), *std::move(deals), rules));
}

Result<void> check_weights(std::string_view text) {
    const auto weights = Tunables::of(text);
    return weights ? Result<void>() : weights.error();
}

}  // namespace

players::PlayerType player_type() {
    // A depth, and not a count of nodes, ends each search, so that the count signs it.
    constexpr search::Limits whole_hand{.depth = tile_count};
    return {
        .game = "dominoes",
        .seat = take_seat,
        .check_weights = check_weights,
        .bench = {{"view players 2 seat 1 leader 1 hand 0-0,2-0,3-0,4-1,5-1,4-2,5-3,4-4,6-6", "", whole_hand},
                  {"view players 2 seat 1 leader 2 scores 40,35 hand 1-0,3-0,5-0,3-1,3-2,3-3,5-3,6-3,6-6",
                   "4-4@L D:6-2 D:4-3 4-3@R D D 4-0@L", whole_hand},
                  {"view players 4 seat 3 leader 2 teams hand 2-0,5-0,6-0,2-1,4-3",
                   "3-1@L 2-1@R 3-2@L 5-2@R 4-2@L 4-3@L 6-5@R D 6-1@R 1-0@R", whole_hand},
                  {"view players 3 seat 3 leader 1 variant draw hand 3-1,2-2,5-2,4-3,4-4,5-4,6-4",
                   "3-0@L 5-0@R", whole_hand},
                  {"view players 2 seat 1 leader 1 variant block hand 0-0,6-0,1-1,6-1,2-2,5-2,5-4",
                   "1-1@L 1-0@R", whole_hand}},
        .network_kind = network_kind,
        .rungs = rungs.size()};
}

}  // namespace parlour::dominoes
