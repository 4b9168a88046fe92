#include <algorithm>
#include <array>

#include "clients/core/coach/lesson.hpp"

namespace parlour::core {
namespace {

constexpr auto merrills_steps = std::to_array<LessonStep>({
    {.text = "Each side has nine men, and places one a turn. Three in a line is a mill, and takes an enemy "
             "man. Place your first man where four lines meet: on d6, b4, f4 or d2.",
     .answers = "d6 b4 f4 d2",
     .nudge = "Those four points are in the middle square, halfway along its sides.",
     .praise = "Good. A man there has four ways to go, once all the men are placed."},
    {.position = "B...B.............WW.... w 7 7 0 4",
     .text = "You have two men in a line, on b2 and d2. Close the mill, and then choose a black man to take.",
     .answers = "f2x",
     .nudge = "The line runs from b2 through d2 to f2.",
     .praise = "That is a mill. You may take any man, except one that stands in a mill while others do not."},
    {.position = "....BB.......W.....W.... w 7 7 0 4",
     .text = "Now Black has two in a line, and threatens a mill. Block it.",
     .answers = "b6",
     .nudge = "Black has d6 and f6. Which point would complete that line?",
     .praise = "Blocked. Before each move, look for two enemy men in a line."},
    {.position = "..B.W.....W....B........ w 7 7 0 4",
     .text = "One threat is easily blocked, but two are not. Find the point that is in a line with both of "
             "your men.",
     .answers = "b6",
     .nudge = "Follow the lines from b4 upwards, and from d6 to the left.",
     .praise = "Now you threaten both f6 and b2."},
    {.moves = "f6",
     .text = "Black could block only one of them. Close the other mill.",
     .answers = "b2x",
     .nudge = "You have b6 and b4.",
     .praise = "That is how most men are won."},
    {.position = "WWW.......W....B.BBW..B. w 0 0 0 30",
     .text = "Once all the men are placed, a move is one step along a line. A mill can be opened, and closed "
             "again. Open yours: choose the man on d7, and step to d6.",
     .answers = "d7-d6",
     .nudge = "Choose d7 first, and then d6.",
     .praise = "No black man can reach d7 in time."},
    {.moves = "c3-c4",
     .text = "Step back, and close the mill.",
     .answers = "d6-d7x",
     .nudge = "Choose d6, then d7, and then a man to take.",
     .praise = "A mill that nobody can block takes a man every second move."},
    {.position = "WW......B....B.B...W.... w 0 0 0 30",
     .text = "With only three men left you may fly to any point. A side with two men, or with no move, has "
             "lost. Win the game.",
     .answers = "d2-g7x",
     .nudge = "You have a7 and d7. Fly your third man to complete that line.",
     .praise = "You have won, and that is the whole game."},
});

constexpr auto oware_steps = std::to_array<LessonStep>({
    {.text = "The lower row is yours. A move lifts all the seeds from one of your houses, and sows them one "
             "by one, anticlockwise. Sow any house.",
     .praise = "Each house after it got one seed. The first to capture 25 seeds wins."},
    {.position = "3-2-1-1-2-0-1-4-5-4-4-3-9-9-S",
     .text = "If your last seed makes a house of the other row 2 or 3, you capture it. House a has one seed. "
             "Which of your houses ends there?",
     .answers = "E",
     .nudge = "Count along: two seeds from E fall in F and a.",
     .praise = "Those two seeds go to your store."},
    {.position = "2-1-0-5-1-0-1-2-1-4-5-4-11-11-S",
     .text = "The houses just before it are captured too, for as long as they hold 2 or 3. Capture three "
             "houses at once.",
     .answers = "D",
     .nudge = "The last seed must fall in c, which is five houses on from D.",
     .praise = "Seven seeds. A run of ones and twos is a weakness."},
    {.position = "1-2-4-4-0-3-0-4-0-0-0-2-14-14-S",
     .text = "Your own ones and twos are weak too. North's two seeds in f would end in B, and capture five. "
             "Prevent that.",
     .answers = "A B",
     .nudge = "Either empty B, or add a seed to it.",
     .praise = "Safe. Before each move, count where each enemy house would end."},
    {.position = "3-1-0-0-0-2-0-0-0-0-0-0-21-21-S",
     .text = "If the other row is empty, you must give it seeds. Only one of your houses can.",
     .answers = "F",
     .praise = "If none could, the game would end, and you would keep the seeds in your row."},
    {.position = "1-0-2-0-1-13-0-0-3-4-1-2-11-10-S",
     .text = "A house of twelve or more goes right round, and skips itself. Then even an empty house gets "
             "two seeds. Use your big house.",
     .answers = "F",
     .nudge = "F has thirteen seeds: eleven for the lap, and two more for a and b.",
     .praise = "Good players save up such a house, and wait for the moment."},
    {.position = "0-0-1-0-0-1-1-0-2-0-0-0-23-20-S",
     .text = "You have 23 seeds. Win the game.",
     .answers = "F",
     .nudge = "You need two more. Which house makes a 2 in the other row?",
     .praise = "You have won, and that is the whole game."},
});

constexpr auto dominoes_steps = std::to_array<LessonStep>({
    {.text = "This is All Fives. Whenever the open ends add up to a multiple of five, you score that much. "
             "You lead. Play the 5-5.",
     .answers = "5-5@",
     .nudge = "It is the tile with five pips on each half.",
     .praise = "Ten points. The first double is the spinner, and lies across the line."},
    {.moves = "5-3@R",
     .text = "A tile must match an open end. A double at an end counts both its halves, so the ends are now "
             "10 and 3. Make them a multiple of five again.",
     .answers = "3-0@R",
     .nudge = "Cover the 3 with a tile that leaves a blank.",
     .praise = "Ten and a blank make ten more."},
    {.moves = "5-2@L 4-2@L 6-5@U",
     .text = "A few plays later, both sides of the spinner are covered, so it has grown a third arm, and can "
             "grow a fourth. The ends are 4, 0 and 6. Keep that ten.",
     .answers = "0-0@R",
     .nudge = "A blank on a blank changes nothing.",
     .praise = "Ten again. As you choose a play, you are shown what it would leave."},
    {.moves = "6-1@U 1-0@U 2-0@R",
     .text = "The ends are 4, 2 and 0. Find the play that scores.",
     .answers = "6-2@R",
     .nudge = "Change the 2 into a 6.",
     .praise = "Four, six and nothing: ten."},
    {.moves = "6-6@R 6-4@R 5-0@D 6-0@U 4-1@R",
     .text = "When no tile fits, you draw from the boneyard until one does. You have just drawn the 4-4. "
             "Play it.",
     .answers = "4-4@",
     .praise = "A lucky fifteen. When another seat draws, remember which faces it lacks."},
    {.moves = "1-1@R 5-1@R 6-3@U",
     .text = "The first to play all their tiles wins the hand, and scores the pips that the others hold, "
             "rounded to five. Go out.",
     .answers = "3-3@",
     .praise = "The hand is yours. Hands go on until a side has 250, and that is the whole game."},
});

constexpr auto lesson_scripts = std::to_array<LessonScript>(
    {{"merrills", "", merrills_steps}, {"oware", "", oware_steps}, {"dominoes", "lesson46", dominoes_steps}});

}  // namespace

const LessonScript& lesson_for(const GameType& type) {
    return lesson_scripts.at(std::ranges::find(lesson_scripts, type.name, &LessonScript::game) -
                             lesson_scripts.begin());
}

}  // namespace parlour::core
