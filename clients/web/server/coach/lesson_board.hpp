#pragma once

#include "clients/core/coach/lesson.hpp"
#include "clients/web/server/messages/activity.hpp"

namespace parlour::web {

class LessonBoard final : public Activity {
public:
    /// At that step, from 1, or at the last.
    LessonBoard(const GameType& type, std::size_t step);

    Result<Json> obey(const Request& request) override;
    std::uint64_t version() const override { return version_; }
    Json view() const override;

private:
    const GameType& type_;
    core::Lesson lesson_;
    bool has_erred_ = false;
    bool shows_answer_ = false;
    std::uint64_t version_ = 0;
};

}  // namespace parlour::web
