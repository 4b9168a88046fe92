#include "engine/servers/metrics.hpp"

#include "games/registry.hpp"
#include "system/prometheus.hpp"

namespace parlour::engine {

Metrics::Metrics() {
    // A series that began only with its first event would have no rate for that event.
    for (const GameType& game : game_types()) {
        searches_.emplace(game.name, 0);
        nodes_.emplace(game.name, 0);
    }
}

void Metrics::count_connection() {
    const std::lock_guard lock(mutex_);
    ++connections_;
}

void Metrics::count_error(const std::string& code) {
    const std::lock_guard lock(mutex_);
    ++errors_[code];
}

void Metrics::count_search(const SearchSummary& search) {
    const std::lock_guard lock(mutex_);
    ++searches_.find(search.game)->second;
    nodes_.find(search.game)->second += search.nodes;
    answer_seconds_ += search.time.count();
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        answers_[index] +=
            index == answer_bounds.size() || search.time.count() <= answer_bounds[index] ? 1 : 0;
    }
}

std::string Metrics::text(std::size_t clients, std::size_t most_clients, const Host& host) const {
    using namespace prometheus;
    const std::chrono::duration<double> waited = host.permits.waited() + host.sessions.waited();
    std::string text = metric("parlour_clients", "Clients that hold a place.", clients) +
                       metric("parlour_clients_limit", "The most clients at once.", most_clients) +
                       metric("parlour_session_threads", "Threads that carry out commands, or wait for some.",
                              host.sessions.threads()) +
                       metric("parlour_worker_wait_seconds_total",
                              "Time that commands and searches have waited for a worker.", waited.count()) +
                       metric("parlour_hash_bytes", "Memory set aside for hash tables.",
                              host.memory.megabytes_held() * megabyte) +
                       resident_memory();
    const std::lock_guard lock(mutex_);
    text += metric("parlour_connections_total", "Connections accepted.", connections_) +
            labelled_metric("parlour_searches_total", "Searches answered with a move.", "game", searches_) +
            labelled_metric("parlour_nodes_total", "Nodes of those searches.", "game", nodes_) +
            labelled_metric("parlour_errors_total", "Errors sent to clients.", "code", errors_) +
            metric_head("parlour_answer_seconds", "histogram", "Time from a go to its bestmove.");
    for (std::size_t index = 0; index < answers_.size(); ++index) {
        text += fmt::format("parlour_answer_seconds_bucket{{le=\"{}\"}} {}\n",
                            index < answer_bounds.size() ? fmt::to_string(answer_bounds[index]) : "+Inf",
                            answers_[index]);
    }
    return text + fmt::format("parlour_answer_seconds_sum {}\nparlour_answer_seconds_count {}\n",
                              answer_seconds_, answers_.back());
}

}  // namespace parlour::engine
