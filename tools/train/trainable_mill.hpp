#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "games/merrills/notation.hpp"
#include "games/rule_set.hpp"
#include "players/merrills/full_strength.hpp"
#include "system/workers.hpp"
#include "tables/merrills/probe.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

/// What the trainer needs of a mill game, over either position's full strength.
template <typename Strength>
struct TrainableMill : Strength {
    using Position = typename Strength::Position;

    static constexpr std::string_view name = "merrills";
    static constexpr float score_per_odds = 80;
    static constexpr std::size_t batch_size = Strength::Encoder::shape.width > 128 ? 16384 : 1024;
    static constexpr float weight_decay = 0.005F;
    static constexpr int longest_opening = 8;
    static constexpr int move_noise = 0;
    static constexpr int plies_per_random_move = 30;
    /// So many quiet plies end a game, or dead draws would be most of what is learnt from.
    static constexpr int most_quiet_plies = 50;

    /// A game goes on to its end in the tables, since they hold all of it.
    static constexpr std::optional<int> plies_in_tables = std::nullopt;

    static Position start(const RuleSet& rules) {
        return Position(merrills::VariantPosition(merrills::Settings::of(rules)));
    }

    static std::string text_of(const Position& position) {
        return merrills::to_text(merrills::NumberedPosition{position, position.turn() == Seat::p1 ? 0 : 1});
    }

    static auto position_reader(const RuleSet& rules) {
        return [settings = merrills::Settings::of(rules)](std::string_view text) -> Result<Position> {
            const auto numbered = merrills::parse_position(text, settings);
            if (!numbered) {
                return numbered.error();
            }
            return Position(numbered->position);
        };
    }

    /// A slow win is a draw, but one that a single error turns into a win.
    static std::optional<float> chance_in(const tables::Tablebase& tablebase, const Position& position) {
        constexpr std::array chances{0.0F, 0.4F, 0.5F, 0.6F, 1.0F};
        const std::optional<merrills::Prospect> known = merrills::probe(tablebase, position);
        return known ? std::optional(chances[static_cast<int>(known->value) + 2]) : std::nullopt;
    }

    /// With one of the mover's men a step away, or anywhere else while they are placed. The opponent's men
    /// choose a table's row, so these are in a block that has just been unpacked.
    static std::vector<Position> near_misses(const Position& position, Random& random) {
        constexpr std::size_t wanted = 3;
        const merrills::Force own = position.mover();
        std::vector<merrills::Points> shifts;
        for (const merrills::Point from : EachBit<merrills::Point>(own.men)) {
            const merrills::Points reach =
                own.in_hand > 0 ? merrills::all_points : board_under(position).neighbours(only(from));
            for (const merrills::Point to : EachBit<merrills::Point>(reach & position.empty())) {
                shifts.push_back(only(from) | only(to));
            }
        }
        random.shuffle(shifts);
        shifts.resize(std::min(shifts.size(), wanted));
        std::vector<Position> near;
        for (const merrills::Points shift : shifts) {
            const merrills::VariantPosition shifted(merrills::VariantPosition(position).settings(),
                                                    {own.men ^ shift, own.in_hand}, position.opponent());
            near.push_back(Position(shifted));
        }
        return near;
    }

    /// Any position that is worth the same.
    static Position random_image(const Position& position, Random& random) {
        return image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
    }
};

struct TrainableMerrills : TrainableMill<merrills::FullStrength> {
    static Result<std::unique_ptr<Network>> first_network(const RuleSet& /*rules*/) {
        return std::unique_ptr<Network>();
    }
    static std::vector<RuleSet> rules_played(const RuleSet& rules) { return {rules}; }
};

/// For the rules that the tuned position does not play.
Result<std::string> train_variant_network(const TrainingOptions& options, const Workers& workers);
Result<std::string> write_variant_samples(const TrainingOptions& options, const Workers& workers);

}  // namespace parlour::train
