#include "tools/train/prospects_fit.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "games/merrills/game.hpp"
#include "tools/train/least_squares.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/shared/table_teacher.hpp"

namespace parlour::train {
namespace {

using MillNetwork = TrainableMerrills::Network;
constexpr nets::Shape mill_shape = merrills::Encoder::shape;
using MillReadout = nets::Readout<mill_shape>;

/// Makes the prospects depend only on the men that a side and its opponent have.
void set_prospects(MillNetwork& network, float (*prospects_of)(int own, int other)) {
    const auto set = [&](int head, int movers, int others) {
        for (const bool for_mover : {false, true}) {
            const float prospects = for_mover ? prospects_of(movers, others) : prospects_of(others, movers);
            network.readouts[players::prospects_readout(head, for_mover)] = {
                .weights = {}, .bias = static_cast<int>(prospects * MillReadout::unit)};
        }
    };
    constexpr int most = merrills::men_per_side;
    for (int movers = merrills::fewest_men; movers <= most; ++movers) {
        for (int others = merrills::fewest_men; others <= most; ++others) {
            set(merrills::Encoder::moving_phase(movers, others), movers, others);
        }
    }
    for (int placements = 1; placements <= 2 * most; ++placements) {
        for (const int lead : {-1, 0, 1}) {
            set(merrills::Encoder::placing_phase(placements, lead), most - 1 + lead, most - 1);
        }
    }
}

/// Like most opponents, the defender wants men, even where they cannot win.
float defenders_prospects(int own, int other) {
    return own > other ? 0.4F : own == other ? 0.2F : 0;
}

/// Fits what must be added to a readout that has only a bias.
void fit_readout(MillReadout& readout, const MillNetwork& network, std::span<const ProspectsSample> samples) {
    constexpr double ridge = 8;
    const nets::Kernel<mill_shape> kernel(best_instruction_set());
    LeastSquares fit(mill_shape.products() + 1);
    std::vector<double> inputs(mill_shape.products() + 1, 1);
    for (const ProspectsSample& sample : samples) {
        nets::Products<mill_shape> products;
        kernel(network, merrills::Encoder::inputs(sample.position), products);
        std::ranges::transform(products.lanes, inputs.begin(),
                               [](double product) { return product / nets::product_unit; });
        fit.add(inputs, sample.prospects - static_cast<double>(readout.bias) / MillReadout::unit);
    }
    const std::vector<double> weights = fit.solve(ridge);
    for (std::size_t lane = 0; lane < mill_shape.products(); ++lane) {
        readout.weights[lane] = static_cast<std::int8_t>(
            std::clamp(std::lround(weights[lane] * MillReadout::weight_unit), -127L, 127L));
    }
    readout.bias += static_cast<int>(weights.back() * MillReadout::unit);
}

}  // namespace

void fit_readouts(MillNetwork& network, std::span<const ProspectsSample> samples, const Workers& workers) {
    std::vector<std::vector<ProspectsSample>> by_readout(mill_shape.readouts);
    for (const ProspectsSample& sample : samples) {
        const std::size_t head = merrills::Encoder::inputs(sample.position).head;
        by_readout[players::prospects_readout(head, sample.for_mover)].push_back(sample);
    }
    set_prospects(network, usual_prospects);
    workers.share(by_readout.size(), [&](std::size_t job) {
        if (!by_readout[job].empty()) {
            fit_readout(network.readouts[job], network, by_readout[job]);
        }
    });
}

void learn_prospects(MillNetwork& network, const TrainingOptions& options, const DrawJudge& is_drawn,
                     const Workers& workers) {
    const auto defender = std::make_unique<MillNetwork>(network);
    set_prospects(*defender, defenders_prospects);
    set_prospects(network, usual_prospects);

    std::vector<ProspectsSample> samples;
    for (int round = 1; round <= options.rounds; ++round) {
        std::vector<PressingGame> games(options.games);
        workers.share(games.size(), [&](std::size_t job) {
            const Random random(hash_combine(hash_combine(options.seed, round), job));
            games[job] = play_pressing_game(network, *defender, options.nodes, is_drawn, random);
        });
        // The oldest samples are of the poorest play.
        samples.erase(samples.begin(), samples.begin() + std::ssize(samples) / 4);
        double total = 0;
        for (const PressingGame& game : games) {
            samples.insert(samples.end(), game.samples.begin(), game.samples.end());
            total += game.prospects;
        }
        fit_readouts(network, samples, workers);
        workers.report(fmt::format("Round {} of {}: the games ended with prospects of {:.1f}%", round,
                                   options.rounds, 100 * total / options.games));
    }
}

Result<std::string> fit_prospects(const TrainingOptions& options, const Workers& workers) {
    const RuleSet rules = *RuleSet::of(merrills::game_type(), {});
    const auto network = options.first_network.empty()
                             ? network_to_play<TrainableMerrills>({}, rules)
                             : read_network<TrainableMerrills>(options.first_network, &rules);
    const auto teacher = network ? TableTeacher::open(options.tables, rules) : network.error();
    if (!teacher) {
        return teacher.error();
    }
    const DrawJudge is_drawn = [&teacher](const merrills::Position& position) {
        const std::optional<float> chance = teacher->chance<TrainableMerrills>(position);
        return chance && *chance > 0 && *chance < 1;
    };
    if (!is_drawn(merrills::Position())) {
        return fail(errors::bad_file, "{} lacks the placing phase; `parlour-solve merrills --all` makes it",
                    quote(options.tables.string()));
    }
    learn_prospects(**network, options, is_drawn, workers);
    if (const auto sound = teacher->status(); !sound) {
        return sound.error();
    }
    return network_file_of<TrainableMerrills>(**network, {players::rules_line(rules)});
}

}  // namespace parlour::train
