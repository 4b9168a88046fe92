#include "protocol/link/command.hpp"

#include <cstdlib>
#include <optional>
#include <utility>

#include <unistd.h>

#include "base/text.hpp"
#include "protocol/link/errors.hpp"

namespace parlour::protocol {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_executable(const fs::path& path) {
    return is_file(path) && ::access(path.c_str(), X_OK) == 0;
}

std::vector<fs::path> places_to_look(const Program& program) {
    std::vector<fs::path> places;
    if (!program.directory.empty()) {
        places.push_back(program.directory / program.command);
    }
    if (program.command.find('/') == std::string::npos) {
        // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing in Parlour changes the environment.
        const char* const folders = std::getenv("PATH");
        for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
            places.push_back(fs::path(folder) / program.command);
        }
    } else {
        places.emplace_back(program.command);
    }
    return places;
}

/// Whether the backslash that `rest` starts with stands for the character after it.
bool is_escape(std::string_view rest, char open_quote) {
    return rest.size() > 1 && rest[0] == '\\' && open_quote != '\'' &&
           (open_quote == 0 || rest[1] == '"' || rest[1] == '\\');
}

}  // namespace

Result<std::vector<std::string>> split_command_line(std::string_view line) {
    std::vector<std::string> words;
    bool is_in_word = false;
    char open_quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (open_quote == 0 && trim(line.substr(at, 1)).empty()) {
            is_in_word = false;
            continue;
        }
        if (!std::exchange(is_in_word, true)) {
            words.emplace_back();
        }
        if (is_escape(line.substr(at), open_quote)) {
            words.back() += line[++at];
        } else if (open_quote == 0 && (letter == '"' || letter == '\'')) {
            open_quote = letter;
        } else if (letter == open_quote) {
            open_quote = 0;
        } else {
            words.back() += letter;
        }
    }
    if (open_quote != 0) {
        return fail(errors::bad_value, "{} opens a quote that it does not close", quote(line));
    }
    return words;
}

Result<Program> parse_program(std::string_view line) {
    if (is_file(line)) {
        return Program{std::string(line)};
    }
    const auto words = split_command_line(line);
    if (!words) {
        return words.error();
    }
    if (words->empty()) {
        return fail(errors::bad_value, "the command is empty");
    }
    return Program{words->front(), {words->begin() + 1, words->end()}};
}

Result<fs::path> locate(const Program& program) {
    const auto refuse = [&program](std::string_view reason) {
        return fail(errors::cannot_start, "cannot start '{}': {}", printable(program.command), reason);
    };
    std::error_code ignored;
    if (!program.directory.empty() && !fs::is_directory(program.directory, ignored)) {
        return refuse(fmt::format("there is no folder '{}'", printable(program.directory.string())));
    }
    bool exists = false;
    for (const fs::path& place : places_to_look(program)) {
        if (is_executable(place)) {
            return fs::absolute(place, ignored);
        }
        exists = exists || fs::exists(place, ignored);
    }
    if (exists) {
        return refuse("it is not an executable file");
    }
    return refuse(is_file(program.command) ? "it is not on the PATH; put ./ in front to run the one here"
                                           : "there is no such program");
}

std::string default_engine() {
    constexpr const char* name = "parlour-engine";
    std::error_code unknown;
    const fs::path beside = fs::read_symlink("/proc/self/exe", unknown).parent_path() / name;
    return !unknown && is_executable(beside) ? beside.string() : name;
}

}  // namespace parlour::protocol
