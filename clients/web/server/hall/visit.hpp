#pragma once

#include <memory>
#include <optional>

#include "clients/web/server/hall/library.hpp"
#include "clients/web/server/hall/site.hpp"
#include "clients/web/server/messages/activity.hpp"

namespace parlour::web {

/// One connection from a page: who it is, and what it is doing.
class Visit {
public:
    Visit(Tables& tables, const Site& site) : tables_(tables), site_(site) {}

    /// Gives the fields of the answer.
    Result<Json> obey(const Request& request);
    /// Says whether an engine still owes it an answer.
    bool update() { return activity_ && activity_->update(); }
    /// The message with the activity's view, if that has changed since the last call.
    std::optional<Json> take_news();

private:
    Json greet(const Request& request);
    Library library() const { return {tables_, *visitor_}; }
    Result<Json> start(Result<records::Record> record, const Request& request);
    Result<Json> answer_invitation(const Request& request);

    Result<std::unique_ptr<Activity>> open(const Request& request) const;
    /// The visitor's place at the request's table. With a key, they are a watcher, and have none.
    Result<std::optional<Table::PlaceId>> admit(const Table& table, const Request& request) const;
    Result<std::unique_ptr<Activity>> open_study(const Request& request) const;
    Result<records::Record> record_to_study(const Request& request) const;

    Tables& tables_;
    const Site& site_;
    std::optional<Visitor> visitor_;
    std::unique_ptr<Activity> activity_;
    /// The id of the request that began the activity, which its views carry.
    std::int64_t activity_id_ = 0;
    std::optional<std::uint64_t> shown_version_;
};

}  // namespace parlour::web
