#include "tools/train/pressing_game.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "tools/train/searcher.hpp"

namespace parlour::train {
namespace {

class Pressing {
public:
    using Game = TrainableMerrills;

    Pressing(const Game::Network& presser, const Game::Network& defender, search::Nodes nodes,
             const DrawJudge& is_drawn, Random random)
        : random_(random),
          seat_(seat_at(random_.below(2))),
          presser_(presser, nodes, {Game::contempt, index_of(seat_)}),
          defender_(defender, nodes, {Game::contempt, index_of(opponent_of(seat_))}),
          evaluator_(presser, best_instruction_set()),
          nodes_(nodes),
          is_drawn_(is_drawn) {}

    PressingGame play() {
        constexpr std::uint64_t plies_per_random_move = 16;
        const std::uint64_t random_plies = 2 + random_.below(5);
        std::optional<float> last = ending();
        for (; !last; last = ending()) {
            const std::optional<search::Line> line = best_drawing_line();
            if (!line) {
                break;
            }
            const bool explores = plies_.size() < random_plies || random_.below(plies_per_random_move) == 0;
            const Move best((*line)[0]);
            const Move move = explores ? random_drawing_move() : best;
            plies_.push_back({position_, prospects_after(*line), move == best});
            position_ = position_.after(move);
        }
        return game_ending_in(last.value_or(0));
    }

private:
    using Position = Game::Position;
    using Move = Position::Move;

    struct Ply {
        Position position;
        /// By the search.
        float prospects;
        bool was_followed;
    };

    bool keeps_the_draw(Move move) const { return is_drawn_(position_.after(move)); }

    /// None if no move keeps the draw, as when a slow win has come within the limit on quiet plies.
    std::optional<search::Line> best_drawing_line() {
        Searcher<Game>& searcher = position_.turn() == seat_ ? presser_ : defender_;
        for (Position::Moves moves = position_.moves(); !moves.empty();) {
            const search::Line line = searcher.best_moves(position_, moves, keys_, nodes_).front().line;
            if (keeps_the_draw(Move(line[0]))) {
                return line;
            }
            moves.erase(Move(line[0]));
        }
        return std::nullopt;
    }

    /// There must be one.
    Move random_drawing_move() {
        const Position::Moves moves = position_.moves();
        for (;;) {
            if (const Move move = random_.pick(moves); keeps_the_draw(move)) {
                return move;
            }
        }
    }

    float prospects_after(const search::Line& line) const {
        Position end = position_;
        for (const search::MoveCode code : line) {
            if (const Position next = end.after(Move(code)); !next.verdict()) {
                end = next;
            }
        }
        return static_cast<float>(evaluator_.evaluate(end, end.turn() == seat_).second) / 100;
    }

    /// The presser's prospects, if the game stops here. Adds the position to those that could recur.
    std::optional<float> ending() {
        constexpr int stalled_plies = 30;
        const bool presses = position_.turn() == seat_;
        const int own = (presses ? position_.mover() : position_.opponent()).count();
        const int other = (presses ? position_.opponent() : position_.mover()).count();
        if (std::min(own, other) == merrills::fewest_men) {
            return usual_prospects(own, other);
        }
        if (position_.quiet_plies() == 0) {
            keys_.clear();
        }
        if (position_.quiet_plies() >= stalled_plies || std::ranges::count(keys_, position_.key()) > 0) {
            // A side that is ahead can give a man back to open the game.
            return own > other ? 0.25F : 0.05F;
        }
        keys_.push_back(position_.key());
        return std::nullopt;
    }

    PressingGame game_ending_in(float last) const {
        PressingGame game{.prospects = last};
        float target = last;
        for (std::size_t left = plies_.size(); left > 0; --left) {
            const Ply& ply = plies_[left - 1];
            target = std::lerp(ply.prospects, target, ply.was_followed ? 0.9F : 0);
            game.samples.push_back({ply.position, ply.position.turn() == seat_, target});
        }
        return game;
    }

    Random random_;
    Seat seat_;
    Searcher<Game> presser_;
    Searcher<Game> defender_;
    Game::NetworkEvaluator<portable::Cpu> evaluator_;
    search::Nodes nodes_;
    const DrawJudge& is_drawn_;
    Position position_;
    std::vector<std::uint64_t> keys_;
    std::vector<Ply> plies_;
};

}  // namespace

float usual_prospects(int own, int other) {
    if (own > other) {
        return own == merrills::fewest_men + 1 ? 0.72F : 0.66F;
    }
    return own == other ? 0.33F : own == other - 1 ? 0.1F : 0.03F;
}

PressingGame play_pressing_game(const TrainableMerrills::Network& presser,
                                const TrainableMerrills::Network& defender, search::Nodes nodes,
                                const DrawJudge& is_drawn, Random random) {
    return Pressing(presser, defender, nodes, is_drawn, random).play();
}

}  // namespace parlour::train
