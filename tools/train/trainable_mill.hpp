#pragma once

#include <array>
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
    static constexpr std::size_t batch_size = Strength::Encoder::shape.width > 128 ? 4096 : 1024;
    static constexpr int plies_per_random_move = 30;
    /// So many quiet plies end a game, or dead draws would be most of what is learnt from.
    static constexpr int most_quiet_plies = 50;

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

    /// Any position that is worth the same.
    static Position random_image(const Position& position, Random& random) {
        return image_of(position, static_cast<int>(random.below(merrills::symmetry_count)));
    }
};

/// For the rules that the tuned position does not play.
Result<std::string> train_variant_network(const TrainingOptions& options, const Workers& workers);
Result<std::string> write_variant_samples(const TrainingOptions& options, const Workers& workers);

}  // namespace parlour::train
