#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "games/seat.hpp"
#include "players/book.hpp"
#include "players/learnt_file.hpp"
#include "system/files.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/searcher.hpp"
#include "tools/train/shared/table_teacher.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {

/// Searches the likeliest openings, and keeps each one's best moves.
template <typename Game>
class BookWriter {
public:
    static Result<std::string> run(const BookOptions& options, const Workers& workers) {
        const RuleSet rules = *RuleSet::of(**find_game(Game::name), {});
        const auto network = network_to_play<Game>(options.network, rules);
        const auto teacher = network ? TableTeacher::open(options.tables, rules) : network.error();
        if (!teacher) {
            return teacher.error();
        }
        BookWriter writer;
        for (int done = 0; done < options.positions && !writer.waiting_.empty();) {
            const std::vector<Opening> batch = writer.take(std::min(batch_size, options.positions - done));
            std::vector<std::vector<search::RootLine>> found(batch.size());
            workers.share(batch.size(), [&](std::size_t job) {
                found[job] = study(**network, *teacher, batch[job].position, options.nodes);
            });
            if (const auto sound = teacher->status(); !sound) {
                return sound.error();
            }
            for (std::size_t job = 0; job < batch.size(); ++job) {
                writer.record(batch[job], found[job]);
            }
            done += static_cast<int>(batch.size());
            workers.report(fmt::format("Position {} of {}: {}", done, options.positions,
                                       count_of(std::ssize(writer.entries_), "move")));
        }
        const std::vector<std::uint64_t> sorted(writer.entries_.begin(), writer.entries_.end());
        return players::LearntFile{{players::rules_line(rules)}, bytes_of(std::span(sorted))}.bytes(
            players::LearntKind::book(Game::name));
    }

    static bool recognises(const std::filesystem::path& file) {
        return players::LearntKind::book(Game::name)
            .is_claimed_by(read_head(file, players::learnt_header_size));
    }

private:
    using Position = typename Game::Position;
    using Move = typename Position::Move;

    struct Opening {
        Position position;
        /// By seat.
        std::array<bool, 2> has_kept_to_book{true, true};
        /// Grows with each ply, and with what each move gave away.
        float rarity = 0;
    };

    /// Fixed, so that the number of threads changes nothing.
    static constexpr int batch_size = 8;
    static constexpr std::size_t moves_studied = 4;
    /// In log odds: what a book move may give away, which is about 1% of a game, and what a ply adds to
    /// rarity.
    static constexpr float tolerance = 0.04F;
    static constexpr float rarity_of_a_ply = 0.1F;

    /// The likeliest that have not been studied.
    std::vector<Opening> take(int count) {
        std::vector<Opening> batch;
        while (std::ssize(batch) < count && !waiting_.empty()) {
            const Opening opening = waiting_.extract(waiting_.begin()).mapped();
            if (studied_.insert(Game::book_key(opening.position)).second) {
                batch.push_back(opening);
            }
        }
        return batch;
    }

    static std::vector<search::RootLine> study(const typename Game::Network& network,
                                               const TableTeacher& teacher, const Position& position,
                                               search::Nodes nodes) {
        typename Position::Moves distinct;
        std::set<std::uint64_t> seen;
        const std::optional<float> chance = teacher.chance<Game>(position);
        for (const Move move : position.moves()) {
            if (seen.insert(players::book_entry<Game>(position, move)).second &&
                !TableTeacher::is_error(chance, teacher.chance<Game>(position.after(move)))) {
                distinct.push_back(move);
            }
        }
        const std::array keys{position.key()};
        // Oware's tables give estimates, which may fault every move.
        distinct = distinct.empty() ? position.moves() : distinct;
        return Searcher<Game>(network, nodes).best_moves(position, distinct, keys, nodes, moves_studied);
    }

    void record(const Opening& opening, const std::vector<search::RootLine>& best) {
        for (const search::RootLine& variation : best) {
            const Move move(variation.line[0]);
            const float loss =
                static_cast<float>(best.front().score.value - variation.score.value) / Game::score_per_odds;
            Opening next{opening.position.after(move), opening.has_kept_to_book,
                         opening.rarity + rarity_of_a_ply + loss};
            if (loss <= tolerance) {
                entries_.insert(players::book_entry<Game>(opening.position, move));
            } else {
                next.has_kept_to_book[index_of(opening.position.turn())] = false;
            }
            // An engine that follows the book never reaches a position in which both seats have left it.
            if ((next.has_kept_to_book[0] || next.has_kept_to_book[1]) && !next.position.verdict()) {
                waiting_.emplace(next.rarity, next);
            }
        }
    }

    std::multimap<float, Opening> waiting_{{0.0F, Opening{Position()}}};
    std::set<std::uint64_t> studied_;
    std::set<std::uint64_t> entries_;
};

}  // namespace parlour::train
