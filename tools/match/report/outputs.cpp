#include "tools/match/report/outputs.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "system/files.hpp"
#include "system/output.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

/// How a file begins, without white space, so that a report is still known after a formatter has been over
/// it.
std::string squeezed_head(const std::filesystem::path& file) {
    constexpr std::size_t enough = 1024;
    return join(split_words(read_head(file, enough)), "");
}

bool is_json_report(const std::filesystem::path& file) {
    const std::string head = squeezed_head(file);
    constexpr std::string_view start = R"({"version":)";
    // The version is one digit.
    return head.starts_with(start) && head.find(R"(,"game":)") == start.size() + 1 &&
           head.find(R"("repeated_games":)") != std::string::npos;
}

bool is_csv_report(const std::filesystem::path& file) {
    return squeezed_head(file).starts_with("engine,opponent,wins,draws,losses,score,elo,elo_error,");
}

bool is_html_report(const std::filesystem::path& file) {
    const std::string head = squeezed_head(file);
    return head.starts_with("<!DOCTYPEhtml>") &&
           head.find(R"('unsafe-inline'"><style>:root{color-scheme:lightdark;--accent:)") !=
               std::string::npos;
}

OutputKind html_kind() {
    return {"the HTML report of a match", is_html_report};
}

struct Report {
    std::string path;
    OutputKind kind;
    std::string (*write)(const Summary& summary);
};

std::vector<Report> reports_of(const Outputs& outputs) {
    std::vector<Report> reports{{outputs.json, {"the JSON report of a match", is_json_report}, json_report},
                                {outputs.csv, {"the CSV report of a match", is_csv_report}, csv_report},
                                {outputs.html, html_kind(), html_report}};
    std::erase_if(reports, [](const Report& report) { return report.path.empty(); });
    return reports;
}

}  // namespace

Result<void> Outputs::check_reports() const {
    for (const Report& report : reports_of(*this)) {
        if (auto allowed = check_output(report.path, report.kind); !allowed) {
            return allowed;
        }
    }
    return {};
}

Result<void> Outputs::print(const std::string& summary) const {
    std::FILE* const stream = is_standard_output_taken ? stderr : stdout;
    if (std::fputs(summary.c_str(), stream) < 0 || std::fflush(stream) != 0) {
        return fail(errors::bad_file, "cannot write the summary: {}", system_message(errno));
    }
    return {};
}

Result<void> Outputs::write_html(std::string_view page) const {
    return html.empty() ? Result<void>() : write_output(html, html_kind(), page);
}

Result<void> Outputs::publish(const Ledger& ledger) const {
    const Summary summary = summarise(ledger, wanted_ratings);
    Result<void> status = print(text_report(summary));
    for (const Report& report : reports_of(*this)) {
        if (auto written = write_output(report.path, report.kind, report.write(summary)); !written) {
            status = std::move(written);
        }
    }
    return status;
}

}  // namespace parlour::match
