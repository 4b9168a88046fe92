#include "cli/tool.hpp"
#include "clients/web/server/app/server.hpp"

namespace {

parlour::Result<void> run_server(const std::vector<std::string>& words) {
    const auto options = parlour::web::read_command_line(words);
    if (options && options->answer) {
        fmt::print("{}", *options->answer);
        return {};
    }
    return options ? serve(*options) : options.error();
}

}  // namespace

int main(int count, char** words) {
    return parlour::run_tool("parlour-web", {words + 1, words + count}, run_server);
}
