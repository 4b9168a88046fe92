#include "tools/match/plan/openings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tools/match/plan/seeds.hpp"

namespace parlour::match {
namespace {

constexpr int usual_plies = 4;

}  // namespace

Result<std::unique_ptr<Referee>> begin_game(const GameType& type, const Opening& opening) {
    auto game = type.start(opening.setup);
    if (const auto played = game ? (*game)->play_all(opening.moves) : Result<void>(); !played) {
        return played.error();
    }
    return game;
}

Openings::Openings(const Plan& plan)
    : type_(plan.game),
      rules_(plan.tournament.rules),
      seed_(plan.tournament.seed),
      options_(plan.openings),
      random_(seed_for(seed_, Purpose::openings)),
      plies_(options_.plies.value_or(usual_plies)),
      latest_{.setup = {.rules = rules_}} {}

Result<Openings> Openings::load(const Plan& plan) {
    Openings openings(plan);
    const OpeningOptions& options = plan.openings;
    if (options.file.empty()) {
        return openings;
    }
    auto listed = records::load_openings(options.file, *plan.game, plan.tournament.rules, options.plies);
    if (!listed) {
        return listed.error();
    }
    const auto has_moves = [](const Opening& opening) { return !opening.moves.empty(); };
    if (options.has_only_positions && std::ranges::any_of(*listed, has_moves)) {
        return fail(errors::bad_file, "{} holds moves, but format= says positions", printable(options.file));
    }
    openings.listed_ = *std::move(listed);
    if (options.is_shuffled) {
        openings.random_.shuffle(openings.listed_);
    }
    return openings;
}

Result<Opening> Openings::of_round(std::int32_t round) {
    const std::int32_t number = round + options_.start - 1;
    if (!listed_.empty()) {
        return listed_[static_cast<std::size_t>(number - 1) % listed_.size()];
    }
    if (type_->has_deals) {
        return Opening{.setup = {.rules = rules_,
                                 .seed = fmt::format("{:016x}", seed_for(seed_, Purpose::deal, number))}};
    }
    for (; made_ < number && plies_ > 0; ++made_) {
        if (const auto made = make_next(); !made) {
            return made.error();
        }
    }
    return latest_;
}

Result<void> Openings::make_next() {
    constexpr int tries_at_a_length = 64;
    constexpr int most_tries = 16 * tries_at_a_length;
    for (int tries = 1; tries <= most_tries; ++tries) {
        auto started = type_->start(latest_.setup);
        if (!started) {
            return started.error();
        }
        Referee& game = **started;
        for (int ply = 0; ply < plies_ && !game.outcome(); ++ply) {
            if (auto played = game.play(random_.pick(game.legal_moves())); !played) {
                return played;
            }
        }
        if (!game.outcome() && used_positions_.insert(hash_text(game.position().value_or("")))) {
            latest_.moves = game.moves();
            return {};
        }
        // They grow by several plies, or many would only repeat how an earlier round's game went on.
        plies_ += tries % tries_at_a_length == 0 ? usual_plies : 0;
    }
    return fail(errors::bad_argument, "random games are over before the opening is; give fewer plies=");
}

std::string Openings::description() const {
    if (listed_.empty()) {
        return fmt::format("random, {} plies, from {}", options_.plies.value_or(usual_plies), options_.start);
    }
    std::uint64_t digest = 0;
    for (const auto& [setup, moves] : listed_) {
        digest = hash_combine(
            digest, hash_text(fmt::format("{}/{}/{}", setup.position.value_or(""), setup.seed, join(moves))));
    }
    return fmt::format("{} with digest {:016x}, from {}", listed_.size(), digest, options_.start);
}

}  // namespace parlour::match
