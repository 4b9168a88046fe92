#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "engine/session/context.hpp"

namespace parlour::engine {

/// The hash memory that a session keeps from one full-strength search to the next. Between searches it is
/// idle, and another session that needs it may take it.
class SessionHash {
public:
    void clear() { memory_.reset(); }

    /// The memory for one search. It says so if it gets less than it asks for.
    class Lease {
    public:
        Lease(SessionHash& hash, std::size_t megabytes, const CommandContext& context);
        ~Lease();
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;

        std::span<std::byte> bytes() const { return hash_.memory_->bytes(); }
        /// How many searches have used these bytes before.
        unsigned generation() const { return hash_.searches_; }

    private:
        SessionHash& hash_;
    };

private:
    std::optional<search::HashMemory> memory_;
    unsigned searches_ = 0;
};

}  // namespace parlour::engine
