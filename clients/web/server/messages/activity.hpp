#pragma once

#include <cstdint>

#include "clients/web/server/messages/errors.hpp"
#include "clients/web/server/messages/json.hpp"
#include "clients/web/server/messages/request.hpp"

namespace parlour::web {

/// What one page is doing: sitting at a table, analysing, or taking a puzzle or a lesson. It never waits.
class Activity {
public:
    virtual ~Activity() = default;

    /// Gives the fields of the answer. A refusal changes nothing.
    virtual Result<Json> obey(const Request& request) = 0;
    /// Acts on what an engine has said, and says whether one still owes an answer.
    virtual bool update() { return false; }
    /// The page is sent the view whenever this has changed.
    virtual std::uint64_t version() const = 0;
    virtual Json view() const = 0;
};

inline Error out_of_place(const Request& request) {
    return fail(errors::not_allowed, "{} does nothing here", name_of(request.verb));
}

/// The answer to a request that gives nothing back.
inline Result<Json> done(const Result<void>& outcome = {}) {
    return outcome ? Result(Json::object()) : outcome.error();
}

}  // namespace parlour::web
