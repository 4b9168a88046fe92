#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "base/text.hpp"
#include "engine/session/session.hpp"

namespace parlour::engine {

class Transcript final : public Outlet {
public:
    void write(std::string_view lines) override {
        const std::lock_guard lock(mutex_);
        text_ += lines;
    }

    const std::string& text() const { return text_; }

private:
    std::mutex mutex_;
    std::string text_;
};

/// All that a session says to some lines, joined here by `;`, and then the end of input.
inline std::string replies_to(std::string_view script, const Allowance& allowance = {},
                              const std::optional<SessionOptions>& options = {}) {
    Host host(allowance);
    Transcript transcript;
    Session session(options.value_or(SessionOptions(allowance)), host, transcript);
    for (const std::string_view line : split(script, ';')) {
        session.receive({std::string(line)});
    }
    session.inbox().close();
    while (!session.is_finished()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return join(split(trim(transcript.text()), '\n'), ";");
}

inline bool says(std::string_view script, std::string_view part, const Allowance& allowance = {}) {
    const std::string replies = replies_to(script, allowance);
    BOOST_TEST_INFO(replies);
    return replies.find(part) != std::string::npos;
}

}  // namespace parlour::engine
