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

Result<void> check_playable(const RuleSet& rules) {
    if (rules.is_on("reset") && rules.seats() > 2 && !rules.teams()) {
        return fail(errors::bad_value, "reset=yes needs two sides: 2 players, or 4 in teams");
    }
    return {};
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
         .defaults = "tiles=9/7/5,lead=out,count=fives,target=250/200/200"},
        {.name = "draw",
         .title = "Dominoes Draw",
         .label = "Draw",
         .defaults =
             "tiles=7/7/6,spinner=no,award=difference/difference/difference/others,target=100,reserve=2"},
        {.name = "block",
         .title = "Dominoes Block",
         .label = "Block",
         .defaults = "tiles=7/5/5,spinner=no,award=difference/difference/difference/others,target=100/61/61,"
                     "reserve=28"},
        {.name = "partnership",
         .title = "Dominoes Partnership",
         .label = "Partnership",
         .defaults = "tiles=7,first=double,spinner=no,award=others,target=100,reserve=28",
         .needs_teams = true,
         .format_version = 2},
        {.name = "jamaican",
         .title = "Dominoes Jamaican",
         .label = "Jamaican",
         .defaults = "tiles=7,first=double,lead=winner,spinner=no,blocked=seat,award=one,reset=yes,target=6,"
                     "reserve=28",
         .needs_teams = true,
         .format_version = 2},
        {.name = "fives_and_threes",
         .title = "Dominoes Fives and Threes",
         .label = "Fives and Threes",
         .defaults = "tiles=7/5/5,spinner=no,count=fives_threes,blocked=nobody,award=one,exact=yes,target=61,"
                     "reserve=28",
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
