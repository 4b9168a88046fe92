#include "tools/train/command_line.hpp"

#include <algorithm>
#include <sstream>
#include <thread>

#include <boost/program_options.hpp>

#include "base/text.hpp"
#include "games/registry.hpp"

namespace parlour::train {
namespace {

namespace po = boost::program_options;

constexpr std::string_view usage = R"(Usage: parlour-train network GAME --output FILE [FLAG]...
       parlour-train book GAME --output FILE [FLAG]...

Trains a network from nothing by self-play, or searches openings with the built-in network.
GAME is merrills or oware. The defaults are those that made the engine's own files:

  parlour-train network oware --output src/players/oware/network.bin
  parlour-train book oware --output src/players/oware/book.bin

)";

po::options_description flags() {
    const auto text = [](const char* name) { return po::value<std::string>()->value_name(name); };
    po::options_description both("Flags");
    both.add_options()("output", text("FILE"), "where the result goes")(
        "nodes", text("N"), "for each move of the last round, or each position of the book")(
        "threads", text("N"), "changes only the time taken (all cores)")("help,h", "print this");
    po::options_description network("For a network");
    network.add_options()("rounds", text("N"), "of self-play and learning")(
        "games", text("N"), "in each round")("seed", text("N"), "of the first weights and the games (1)")(
        "dir", text("DIR"),
        "keeps the run, so that the same command goes on after an interruption (training-GAME)");
    po::options_description book("For a book");
    book.add_options()("positions", text("N"), "how many are searched");
    return both.add(network).add(book);
}

Result<Syllabus> syllabus_of(std::string_view name) {
    const auto game = find_game(name);
    if (!game) {
        return game.error();
    }
    for (const Syllabus& syllabus : {merrills_syllabus(), oware_syllabus()}) {
        if (syllabus.game == (*game)->name) {
            return syllabus;
        }
    }
    return fail(errors::bad_argument, "{} has no network or book", (*game)->name);
}

/// Throws, as Program_options does.
template <typename Integer>
void read_number(const po::variables_map& given, const std::string& flag, Integer& value, Integer most) {
    if (given.contains(flag)) {
        const auto& text = given[flag].as<std::string>();
        const auto number = parse_integer<Integer>(text, 1, most);
        if (!number) {
            throw po::error(
                fmt::format("--{} takes a whole number from 1 to {}, not {}", flag, most, quote(text)));
        }
        value = *number;
    }
}

Result<Request> request_of(const po::variables_map& given, const std::vector<std::string>& operands) {
    if (operands.size() != 2 || (operands[0] != "network" && operands[0] != "book")) {
        return fail(errors::bad_argument, "say network or book, and then the game");
    }
    const auto syllabus = syllabus_of(operands[1]);
    if (!syllabus) {
        return syllabus.error();
    }
    const bool is_book = operands[0] == "book";
    for (const std::string flag : {"rounds", "games", "seed", "dir", "positions"}) {
        if (given.contains(flag) && is_book != (flag == "positions")) {
            return fail(errors::bad_argument, "--{} does not apply to a {}", flag, operands[0]);
        }
    }
    if (!given.contains("output")) {
        return fail(errors::bad_argument, "name the file to write with --output");
    }
    Request request{.product = is_book ? Request::Product::book : Request::Product::network,
                    .syllabus = *syllabus,
                    .threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)),
                    .output = given["output"].as<std::string>()};
    Course& course = request.syllabus.course;
    BookOrder& order = request.syllabus.book_order;
    read_number(given, "threads", request.threads, 1024);
    read_number(given, "nodes", is_book ? order.nodes : course.nodes, search::Nodes{1'000'000'000'000});
    read_number(given, "positions", order.positions, 1'000'000);
    read_number(given, "rounds", course.rounds, 100'000);
    read_number(given, "games", course.games, 20'000);
    read_number(given, "seed", course.seed, ~std::uint64_t{0});
    course.folder =
        given.contains("dir") ? given["dir"].as<std::string>() : fmt::format("training-{}", syllabus->game);
    return request;
}

}  // namespace

Result<Request> read_command_line(const std::vector<std::string>& words) {
    try {
        const po::options_description known = flags();
        const po::parsed_options parsed =
            po::command_line_parser(words)
                .options(known)
                .style(po::command_line_style::default_style & ~po::command_line_style::allow_guessing)
                .run();
        po::variables_map given;
        po::store(parsed, given);
        if (given.contains("help")) {
            std::ostringstream help;
            help << usage << known;
            return Request{.help = help.str()};
        }
        return request_of(given, po::collect_unrecognized(parsed.options, po::include_positional));
    } catch (const po::error& error) {
        return fail(errors::bad_argument, "{}", printable(error.what()));
    }
}

}  // namespace parlour::train
