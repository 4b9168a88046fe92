#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "players/book.hpp"
#include "players/learnt_file.hpp"
#include "system/files.hpp"
#include "tools/train/network_file.hpp"
#include "tools/train/opening_queue.hpp"
#include "tools/train/searcher.hpp"
#include "tools/train/shared/table_teacher.hpp"
#include "tools/train/training_recipe.hpp"

namespace parlour::train {

/// Makes a repertoire for each seat: its own best moves, against whatever a good player is likely to reply.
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
        for (int done = 0; done < options.positions && !writer.waiting_.is_empty();) {
            const std::vector<Opening> batch = writer.take(std::min(batch_size, options.positions - done));
            std::vector<std::vector<search::RootLine>> found(batch.size());
            workers.share(batch.size(), [&](std::size_t job) {
                found[job] = study(**network, *teacher, batch[job], options.nodes);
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

    using Opening = train::Opening<Position>;

    /// Fixed, so that the number of threads changes nothing.
    static constexpr int batch_size = 8;
    /// A choice of moves varies the games, but multiplies the lines to be known. So the book has one only in
    /// positions that are this likely.
    static constexpr double least_chance_for_a_choice = 0.03;
    static constexpr std::size_t most_choices = 4;
    static constexpr std::size_t most_replies = 10;
    /// In log odds: what a book move may give away, which is about 1% of a game.
    static constexpr double tolerance = 0.04;
    /// A reply that gives away so much more is e times rarer.
    static constexpr double temperature = 0.1;

    BookWriter() {
        waiting_.add({Position(), true, 1});
        waiting_.add({Position(), false, 1});
    }

    std::vector<Opening> take(int count) {
        std::vector<Opening> batch;
        while (std::ssize(batch) < count && !waiting_.is_empty()) {
            batch.push_back(waiting_.take_likeliest());
        }
        return batch;
    }

    /// One of each set of symmetric moves, less those that the tables fault.
    static typename Position::Moves sound_moves(const TableTeacher& teacher, const Position& position) {
        typename Position::Moves sound;
        std::set<std::uint64_t> seen;
        const std::optional<float> chance = teacher.chance<Game>(position);
        for (const Move move : position.moves()) {
            if (seen.insert(players::book_entry<Game>(position, move)).second &&
                !TableTeacher::is_error(chance, teacher.chance<Game>(position.after(move)))) {
                sound.push_back(move);
            }
        }
        // Oware's tables give estimates, which may fault every move.
        return sound.empty() ? position.moves() : sound;
    }

    static std::vector<search::RootLine> study(const typename Game::Network& network,
                                               const TableTeacher& teacher, const Opening& opening,
                                               search::Nodes nodes) {
        const std::size_t choices = opening.chance >= least_chance_for_a_choice ? most_choices : 1;
        const std::array keys{opening.position.key()};
        return Searcher<Game>(network, nodes)
            .best_moves(opening.position, sound_moves(teacher, opening.position), keys, nodes,
                        opening.is_books_turn ? choices : most_replies);
    }

    void record(const Opening& opening, const std::vector<search::RootLine>& best) {
        std::vector<std::pair<Move, double>> weights;
        double total = 0;
        for (const search::RootLine& variation : best) {
            const double loss =
                (best.front().score.value - variation.score.value) / double{Game::score_per_odds};
            if (!opening.is_books_turn || loss <= tolerance) {
                weights.emplace_back(variation.line[0],
                                     opening.is_books_turn ? 1 : std::exp(-loss / temperature));
                total += weights.back().second;
            }
        }
        for (const auto& [move, weight] : weights) {
            if (opening.is_books_turn) {
                entries_.insert(players::book_entry<Game>(opening.position, move));
            }
            if (const Position next = opening.position.after(move); !next.verdict()) {
                waiting_.add({next, !opening.is_books_turn, opening.chance * weight / total});
            }
        }
    }

    OpeningQueue<Game> waiting_;
    std::set<std::uint64_t> entries_;
};

}  // namespace parlour::train
