#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "clients/web/server/hall/site.hpp"
#include "clients/web/server/tables/tables.hpp"

namespace parlour::web {

class Visit;

/// Every page that is connected. Messages go in and messages come out, so it is tested with no socket.
class Hall {
public:
    using VisitId = std::uint64_t;
    /// It must not call back into the hall.
    using Sender = std::function<void(std::string message)>;

    Hall(Site site, TableServices services, TableLimits limits = {});
    Hall(const Hall&) = delete;
    Hall& operator=(const Hall&) = delete;
    ~Hall();

    VisitId enter(Sender send);
    void leave(VisitId visit);
    /// Sends every view that the message changes, and then its answer.
    void receive(VisitId visit, std::string_view message, bool is_binary);
    /// Lets clocks, bots and engines go on. Says whether it should be called again soon.
    bool update();
    /// Before the server stops.
    void put_away() { tables_.put_away(); }

    bool can_start_a_game() const { return tables_.has_room() && tables_.services().store.is_sound(); }
    /// In Prometheus's text format.
    std::string metrics() const;

private:
    struct Guest {
        std::unique_ptr<Visit> visit;
        Sender send;
        /// When its allowance of messages will be whole again, as in the generic cell rate algorithm.
        core::Milliseconds rested_at{0};
    };

    Result<void> charge(Guest& guest, const Result<Request>& request) const;
    void publish();

    Site site_;
    Tables tables_;
    std::map<VisitId, Guest> guests_;
    VisitId last_id_ = 0;
    std::map<std::string, std::int64_t> refusals_;
};

}  // namespace parlour::web
