#include "clients/terminal/app/check.hpp"

#include "records/reader.hpp"
#include "system/files.hpp"

namespace parlour::terminal {

Exit check_files(Console& console, std::span<const std::string> files) {
    Exit status = Exit::ok;
    const auto report = [&](Result<records::Record> record) {
        if (!record) {
            status = give_up(console, record.error(), Exit::bad_request);
            return;
        }
        for (const std::string& warning : record->warnings) {
            warn(console, "warning: " + warning);
        }
        const auto outcome = record->outcome();
        console.write(fmt::format("{}\t{}\t{}\t{}\t{}\n", record->type->name, record->game->moves().size(),
                                  record->game->position().value_or("none"),
                                  outcome ? outcome->result() : "none", outcome ? outcome->reason : "none"));
    };
    for (const std::string& file : files) {
        if (const auto bytes = read_file(input_path(file))) {
            records::for_each_record(*bytes, file, report);
        } else {
            report(bytes.error());
        }
    }
    return status;
}

}  // namespace parlour::terminal
