#include "tests/match/harness.hpp"

#include <nlohmann/json.hpp>

#include "tests/link/patience.hpp"

namespace parlour::test {

Running::Running(const protocol::Program& program)
    : link_(must(protocol::Link::start(
          program, [this](std::string_view line) { ending_.errors.append(line) += '\n'; }))) {}

std::string Running::next_line() {
    return link_.receive(protocol::in_good_time()).line;
}

Ending Running::wait() {
    const protocol::Deadline deadline = protocol::in_good_time();
    while (const auto received = link_.receive(deadline)) {
        ending_.output += received.line + '\n';
    }
    const auto status = link_.wait_for_exit(deadline);
    if (!status) {
        throw std::runtime_error("the run did not end: " + ending_.errors);
    }
    ending_.status = *status;
    return ending_;
}

protocol::Program Workplace::command(std::string_view line) const {
    protocol::Program program{program_path("parlour-match"), must(protocol::split_command_line(line)),
                              folder.path()};
    std::ranges::replace(program.arguments, std::string("MOCK"), "cmd=" + std::string(PARLOUR_MOCK_ENGINE));
    return program;
}

Ending Workplace::run_in_shell(const std::string& script, std::string_view line) const {
    protocol::Program shell = command(line);
    shell.arguments.insert(shell.arguments.begin(), {"-c", script, "sh", std::exchange(shell.command, "sh")});
    return Running(shell).wait();
}

std::map<std::string, std::string> Workplace::report_of(const std::string& line) const {
    const Ending ending = run(line + " -json report.json");
    if (!ending.status.is_success()) {
        throw std::runtime_error(fmt::format("the run {}: {}", ending.status.text(), ending.errors));
    }
    std::map<std::string, std::string> values{{"output", ending.output}, {"errors", ending.errors}};
    const nlohmann::json flat = nlohmann::json::parse(read("report.json")).flatten();
    for (const auto& item : flat.items()) {
        values[item.key()] = item.value().is_string() ? item.value().get<std::string>() : item.value().dump();
    }
    return values;
}

std::string Workplace::read(std::string_view file) const {
    const auto bytes = read_file(folder.path() / file);
    return bytes ? *bytes : "";
}

std::string program_path(std::string_view name) {
    return std::filesystem::path(PARLOUR_BIN_DIR) / name;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace parlour::test
