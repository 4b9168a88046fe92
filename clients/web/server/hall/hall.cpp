#include "clients/web/server/hall/hall.hpp"

#include "clients/web/server/hall/visit.hpp"
#include "system/prometheus.hpp"

namespace parlour::web {
namespace {

/// Fifty messages a second, and 250 at once.
constexpr core::Milliseconds message_interval{20};
constexpr int longest_burst = 250;

/// In messages. Those that read or make files cost more.
int cost_of(const Result<Request>& request) {
    if (!request) {
        return 1;
    }
    constexpr std::size_t bytes_for_one = 8192;
    const bool is_heavy = request->verb >= Verb::start && request->verb <= Verb::puzzle;
    return (is_heavy ? 5 : 1) + static_cast<int>(request->file ? request->file->size() / bytes_for_one : 0);
}

}  // namespace

Hall::Hall(Site site, TableServices services, TableLimits limits)
    : site_(std::move(site)), tables_(std::move(services), limits) {}

Hall::~Hall() = default;

Hall::VisitId Hall::enter(Sender send) {
    guests_[++last_id_] = {std::make_unique<Visit>(tables_, site_), std::move(send)};
    return last_id_;
}

void Hall::leave(VisitId visit) {
    guests_.erase(visit);
}

void Hall::receive(VisitId visit, std::string_view message, bool is_binary) {
    Guest& guest = guests_.at(visit);
    const auto [id, request] = parse_request(message, is_binary);
    const Result<void> paid = charge(guest, request);
    Result<Json> answer = !paid ? paid.error() : request ? guest.visit->obey(*request) : request.error();
    publish();
    Json reply{{"type", answer ? "ack" : "refusal"}, {"id", id}};
    if (answer) {
        reply.update(*answer);
    } else {
        ++refusals_[std::string(answer.error().code.name)];
        reply.update({{"code", answer.error().code.name}, {"reason", answer.error().message}});
    }
    guest.send(text_of(reply));
}

bool Hall::update() {
    bool is_busy = tables_.update();
    for (auto& [id, guest] : guests_) {
        is_busy = guest.visit->update() || is_busy;
    }
    publish();
    return is_busy;
}

std::string Hall::metrics() const {
    using namespace prometheus;
    return metric("parlour_web_pages", "Pages and terminals that are connected.", guests_.size()) +
           metric("parlour_web_tables_open", "Tables in memory.", tables_.open_count()) +
           metric("parlour_web_tables_kept", "Tables on disk.", tables_.services().store.size()) +
           metric("parlour_web_moves_total", "Moves made at tables.", tables_.plies_played()) +
           labelled_metric("parlour_web_refusals_total", "Messages refused.", "code", refusals_);
}

Result<void> Hall::charge(Guest& guest, const Result<Request>& request) const {
    const core::Milliseconds now = tables_.services().time();
    const core::Milliseconds rested_at = std::max(guest.rested_at, now) + message_interval * cost_of(request);
    if (rested_at - now > message_interval * longest_burst) {
        return fail(errors::too_fast, "that is too many messages at once; wait a moment");
    }
    guest.rested_at = rested_at;
    return {};
}

void Hall::publish() {
    for (auto& [id, guest] : guests_) {
        if (const std::optional<Json> news = guest.visit->take_news()) {
            guest.send(text_of(*news));
        }
    }
}

}  // namespace parlour::web
