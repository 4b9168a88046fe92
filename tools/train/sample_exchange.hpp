#pragma once

#include <array>
#include <string>
#include <vector>

#include "system/workers.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/sample_file.hpp"
#include "tools/train/self_play.hpp"
#include "tools/train/shared/table_teacher.hpp"
#include "tools/train/training_options.hpp"

namespace parlour::train {

/// The text of a file of samples, from one shard's games of a network against itself. A game depends only on
/// the seed and its own number, so the shards together are one run.
template <typename Game>
Result<std::string> write_samples(const TrainingOptions& options, const Workers& workers) {
    const RuleSet rules = *RuleSet::of(**find_game(Game::name), options.rules);
    const auto network = network_to_play<Game>(options.first_network, rules);
    const auto teacher = network ? TableTeacher::open(options.tables, rules) : network.error();
    if (!teacher) {
        return teacher.error();
    }
    const std::array starts{Game::start(rules)};
    const int games = (options.games - options.shard + options.shards) / options.shards;
    std::string text = samples_header(rules);
    constexpr int games_per_report = 2000;
    for (int done = 0; done < games;) {
        std::vector<std::string> lines(std::min(games_per_report, games - done));
        workers.share(lines.size(), [&](std::size_t job) {
            const Random random(hash_combine(options.seed, (done + job) * options.shards + options.shard));
            for (const Sample<Game>& sample :
                 SelfPlay<Game>(**network, options.nodes, *teacher, starts, random).play()) {
                lines[job] += sample_line(Game::text_of(sample.position), sample.chance);
            }
        });
        if (const auto sound = teacher->status(); !sound) {
            return sound.error();
        }
        text += join(lines, "");
        done += static_cast<int>(lines.size());
        workers.report(fmt::format("Game {} of {}", done, games));
    }
    return text;
}

template <typename Game>
Result<Samples<Game>> read_samples(const std::vector<std::filesystem::path>& files, const RuleSet& rules) {
    Samples<Game> samples;
    const auto parse = Game::position_reader(rules);
    const auto take = [&](std::string_view text, float chance) -> Result<void> {
        const auto position = parse(text);
        if (!position) {
            return position.error();
        }
        samples.push_back({*position, chance});
        return {};
    };
    for (const std::filesystem::path& file : files) {
        const std::size_t earlier = samples.size();
        if (const auto read = read_sample_file(file, rules, take); !read) {
            return read.error();
        }
        if (samples.size() == earlier) {
            return fail(errors::bad_file, "{} holds no sample", printable(file.string()));
        }
    }
    return samples;
}

}  // namespace parlour::train
