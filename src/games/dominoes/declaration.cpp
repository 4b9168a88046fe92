#include "games/dominoes/declaration.hpp"

#include "games/dominoes/settings.hpp"
#include "games/rule_set.hpp"

namespace parlour::dominoes {
namespace {

SettingType::Limit largest_hand(const RuleSet& rules) {
    return {tile_count / rules.seats(), fmt::format("with {} seats", rules.seats())};
}

SettingType::Limit whole_boneyard(const RuleSet& rules) {
    return {tile_count - rules.seats() * rules.number("tiles"), "(the tiles of the boneyard)"};
}

/// Where every score is a multiple of five. A reset frees a side that is stuck short of the target.
Result<void> check_exact_fives(const Settings& settings) {
    if (settings.target % 5 != 0) {
        return fail(errors::bad_value,
                    "exact=yes with award=rounded needs a target that five divides, not {}; or use "
                    "count=fives_threes or another award",
                    settings.target);
    }
    if (settings.capicua % 5 != 0 && !settings.has_reset) {
        return fail(errors::bad_value,
                    "exact=yes with award=rounded needs a capicua that five divides, not {}, or every side "
                    "could be stuck short of the target",
                    settings.capicua);
    }
    if (settings.seats == 3 && settings.blocked != BlockedWinner::nobody) {
        return fail(errors::bad_value,
                    "exact=yes with award=rounded needs blocked=nobody for 3 players, or the halves of a "
                    "shared hand could leave every seat stuck short of the target");
    }
    return {};
}

/// Whatever a side comes to need, it must be able to score.
Result<void> check_exact(const Settings& settings) {
    if (settings.counting == Counting::fives_threes || settings.award == AwardKind::one) {
        return {};
    }
    if (settings.award == AwardKind::rounded) {
        return check_exact_fives(settings);
    }
    // The three lightest tiles have 0, 1 and 2 pips.
    constexpr int least_in_three_hands = 3;
    const bool counts_three_hands =
        settings.seats == 4 && (!settings.teams || settings.award == AwardKind::all);
    if (counts_three_hands && (!settings.has_reset || settings.target < least_in_three_hands)) {
        return fail(
            errors::bad_value,
            "exact=yes could leave every side needing 1 or 2 points, and three hands hold at least {} "
            "pips; use award=one or count=fives_threes",
            least_in_three_hands);
    }
    return {};
}

Result<void> check_reset(const Settings& settings) {
    if (settings.sides() != 2) {
        return fail(errors::bad_value, "reset=yes needs two sides: 2 players, or 4 in teams");
    }
    // A target up to this can be reached in one hand.
    const int one_hand = settings.award == AwardKind::one ? 1 : 10;
    if (settings.tiles == 1 && settings.lead == LaterLead::next && settings.target > one_hand) {
        return fail(
            errors::bad_value,
            "with tiles=1 the leader always wins, so under lead=next and reset=yes no side wins twice "
            "running; deal more tiles, or use lead=out, winner or double");
    }
    return {};
}

Result<void> check_playable(const RuleSet& rules) {
    const Settings settings = Settings::from(rules);
    const Result<void> checked = settings.has_reset ? check_reset(settings) : Result<void>();
    return checked && settings.is_exact ? check_exact(settings) : checked;
}

std::vector<SettingType> declared_settings() {
    return {
        {.key = "tiles",
         .label = "Tiles each",
         .help = "The tiles dealt to each seat",
         .least = 1,
         .most = tile_count / 2,
         .limit = largest_hand},
        {.key = "first",
         .label = "First lead",
         .help = "Who opens the game: a seat drawn by lot, or the holder of the highest double, with it",
         .values = {"lot", "double"}},
        {.key = "lead",
         .label = "Later leads",
         .help =
             "Who opens later hands: the next seat, the one that went out, the winner, or the highest double",
         .values = {"next", "out", "winner", "double"}},
        {.key = "spinner",
         .label = "Spinner",
         .help = "Whether the first double can be played on all four sides",
         .values = {"yes", "no"}},
        {.key = "count",
         .label = "Plays score",
         .help = "What a play scores for the open ends: nothing, multiples of five, or fives and threes",
         .values = {"none", "fives", "fives_threes"},
         .weight = 4},
        {.key = "blocked",
         .label = "Blocked hand",
         .help = "Who wins a blocked hand: the lightest side, the side of the lightest seat, or nobody",
         .values = {"side", "seat", "nobody"}},
        {.key = "award",
         .label = "Winner scores",
         .help = "What a hand's winner scores: the others' pips rounded to five, those pips, the difference, "
                 "all the pips left, or one point",
         .values = {"rounded", "others", "difference", "all", "one"}},
        {.key = "capicua",
         .label = "Capicua bonus",
         .help = "A bonus for going out with a tile that is no double and fits both ends",
         .most = 100},
        {.key = "exact",
         .label = "Exact finish",
         .help = "Whether points that would pass the target are not scored",
         .values = {"no", "yes"}},
        {.key = "reset",
         .label = "Reset scores",
         .help = "Whether both sides go back to 0 when one wins a hand while the other has points",
         .values = {"no", "yes"}},
        {.key = "target",
         .label = "Target",
         .help = "The score that wins the game",
         .least = 1,
         .most = highest_target,
         .flag = "target",
         .tag = "Target",
         .field = &Rules::target,
         .weight = 1},
        {.key = "reserve",
         .label = "Never drawn",
         .help = "The tiles of the boneyard that are never drawn",
         .most = tile_count - 2,
         .limit = whole_boneyard,
         .flag = "reserve",
         .tag = "Reserve",
         .field = &Rules::reserve,
         .weight = 4},
    };
}

// A reserve of 28 is cut down to the boneyard, whatever its size, so nothing is drawn.
std::vector<VariantType> declared_variants() {
    return {
        {.name = "all_fives",
         .title = "Dominoes All Fives",
         .label = "All Fives",
         .defaults = VariantDefaults("tiles=9/7/5,lead=out,count=fives,target=250/200/200")},
        {.name = "draw",
         .title = "Dominoes Draw",
         .label = "Draw",
         .defaults = VariantDefaults(
             "tiles=7/7/6,spinner=no,award=difference/difference/difference/others,target=100,reserve=2")},
        {.name = "block",
         .title = "Dominoes Block",
         .label = "Block",
         .defaults = VariantDefaults(
             "tiles=7/5/5,spinner=no,award=difference/difference/difference/others,target=100/61/61,"
             "reserve=28")},
        {.name = "partnership",
         .title = "Dominoes Partnership",
         .label = "Partnership",
         .defaults = VariantDefaults("tiles=7,first=double,spinner=no,award=others,target=100,reserve=28"),
         .needs_teams = true,
         .format_version = 2},
        {.name = "jamaican",
         .title = "Dominoes Jamaican",
         .label = "Jamaican",
         .defaults = VariantDefaults(
             "tiles=7,first=double,lead=winner,spinner=no,blocked=seat,award=one,reset=yes,target=6,"
             "reserve=28"),
         .needs_teams = true,
         .format_version = 2},
        {.name = "fives_and_threes",
         .title = "Dominoes Fives and Threes",
         .label = "Fives and Threes",
         .defaults = VariantDefaults(
             "tiles=7/5/5,spinner=no,count=fives_threes,blocked=nobody,award=one,exact=yes,target=61,"
             "reserve=28"),
         .format_version = 2},
    };
}

}  // namespace

Declaration declaration() {
    return {.most_seats = max_seats,
            .settings = declared_settings(),
            .variants = declared_variants(),
            .check = check_playable};
}

}  // namespace parlour::dominoes
