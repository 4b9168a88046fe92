#include "tools/match/play/progress.hpp"

#include <cstdio>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "tools/match/report/figures.hpp"

namespace parlour::match {
namespace {

/// Progress that cannot be shown is no reason to stop.
void show(std::string_view text) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

std::size_t terminal_width() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress(const Ledger& ledger, std::optional<std::int64_t> interval)
    : ledger_(ledger),
      interval_(interval),
      is_terminal_(isatty(STDERR_FILENO) != 0),
      games_at_start_(ledger.games()) {}

void Progress::tick() {
    if (is_terminal_) {
        show(fmt::format("\r{}\x1b[K", status().substr(0, terminal_width() - 1)));
    } else if (!interval_ && Clock::now() - last_line_ >= std::chrono::seconds(10)) {
        last_line_ = Clock::now();
        say(status());
    }
}

void Progress::after_game() {
    if (interval_ && ledger_.games() % *interval_ == 0) {
        say(status());
    }
}

void Progress::say(std::string_view text) {
    erase_line();
    show(fmt::format("{}\n", text));
}

void Progress::erase_line() const {
    if (is_terminal_) {
        show("\r\x1b[K");
    }
}

std::string Progress::status() const {
    const Extent& extent = ledger_.extent();
    const std::int64_t left = ledger_.games_left();
    const bool may_stop_early = extent.runs_sprt();
    std::string text = count_of(ledger_.games(), "game");
    text +=
        may_stop_early ? "" : fmt::format(" of {}{}", extent.error ? "about " : "", ledger_.games() + left);
    text += ledger_.tally().repeats() > 0 ? fmt::format(", {} repeated", ledger_.tally().repeats()) : "";
    if (const auto& pairs = ledger_.tally().pairs();
        ledger_.tournament().engines.size() == 2 && !pairs.empty()) {
        const PairTally& pair = pairs.begin()->second;
        text += fmt::format(", +{} ={} -{}", pair.wins, pair.draws, pair.losses);
        text += pair.sample.rounds() > 0 ? ", Elo " + elo_text(pair.sample.elo()) : "";
    }
    text += may_stop_early ? fmt::format(", LLR {:.2f}", ledger_.llr()) : "";
    if (const std::int64_t played = ledger_.games() - games_at_start_; played > 0 && left > 0) {
        const double each =
            std::chrono::duration<double>(Clock::now() - start_).count() / static_cast<double>(played);
        const std::int64_t seconds = std::llround(each * static_cast<double>(left));
        text += fmt::format(", {}{}:{:02}:{:02} left", may_stop_early ? "at most " : "", seconds / 3600,
                            seconds / 60 % 60, seconds % 60);
    }
    return text;
}

}  // namespace parlour::match
