#include "tools/match/report/outputs.hpp"

#include <cstdio>

#include "system/files.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {

Result<void> Outputs::check_writable() const {
    for (const std::string& path : {json, csv, html}) {
        std::error_code ignored;
        // Opening a pipe now would end its reader's input.
        if (!path.empty() && !std::filesystem::is_fifo(path, ignored)) {
            if (const auto draft = AtomicFile::create(path); !draft) {
                return draft.error();
            }
        }
    }
    return {};
}

Result<void> Outputs::publish(const Ledger& ledger) const {
    const Summary summary = summarise(ledger, wanted_ratings);
    Result<void> status;
    if (std::fputs(text_report(summary).c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
        status = fail(errors::bad_file, "cannot write the summary: {}", system_message(errno));
    }
    for (const auto& [path, report] :
         {std::pair(json, &json_report), {csv, &csv_report}, {html, &html_report}}) {
        if (auto written = path.empty() ? Result<void>() : write_file(path, report(summary)); !written) {
            status = std::move(written);
        }
    }
    return status;
}

}  // namespace parlour::match
