#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string>

#include "engine/servers/log.hpp"
#include "engine/servers/metrics.hpp"
#include "engine/session/outlet.hpp"

namespace parlour::engine {

/// A session's output on its way to the network thread, in bounded memory.
class Outbox final : public Outlet {
public:
    /// Who is told of the session's searches and errors.
    struct Witness {
        std::string_view client;
        const Log& log;
        Metrics& metrics;
    };

    /// `alert` asks the network thread to call `take`, and is not called again until it has.
    Outbox(std::function<void()> alert, Witness witness) : alert_(std::move(alert)), witness_(witness) {}

    void write(std::string_view lines) override;
    void wait_for_room() override;
    bool has_room() const override { return !is_backed_up(); }
    void wake() override;
    void note_error(const protocol::Complaint& complaint) override;
    void note_search(const SearchSummary& search) override;

    /// Hands the waiting bytes to `send`, which returns how many it took.
    void take(const std::function<std::size_t(std::string_view)>& send);
    /// From now on, output is thrown away.
    void discard();

    bool is_empty() const;
    /// No more input should be read until the client has caught up.
    bool is_backed_up() const;
    /// A search could not be made to wait, and its lines were lost.
    bool has_overflowed() const;

private:
    void alert_once();

    std::function<void()> alert_;
    Witness witness_;
    mutable std::mutex mutex_;
    std::condition_variable drained_;
    std::string bytes_;
    bool is_alerted_ = false;
    bool is_discarding_ = false;
    bool has_overflowed_ = false;
};

}  // namespace parlour::engine
