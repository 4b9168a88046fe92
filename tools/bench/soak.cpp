#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <stop_token>
#include <thread>

#include <sys/socket.h>

#include "base/random.hpp"
#include "games/registry.hpp"
#include "protocol/link/socket.hpp"
#include "system/process.hpp"
#include "tools/bench/benchmark.hpp"
#include "tools/bench/driven_engine.hpp"
#include "tools/bench/measure.hpp"

namespace parlour::bench {
namespace {

using namespace std::chrono_literals;

/// Lines whose answer is the same on any machine, however busy.
struct Question {
    std::string lines;
    std::string answer;
};

/// From random games of each kind, as an engine that has no other client answers them.
std::vector<Question> make_questions(DrivenEngine engine) {
    constexpr int questions_per_game = 60;
    Random random(1);
    std::vector<Question> questions;
    for (const GameType& type : game_types()) {
        std::unique_ptr<Referee> game;
        for (int number = 0; number < questions_per_game; ++number) {
            if (!game || game->outcome()) {
                game = or_throw(type.start({.seed = std::to_string(number)}));
            }
            const int level = number % 4;
            const std::string lines = fmt::format(
                "setoption name Game value {}\nsetoption name Level value {}\nucinewgame\nposition {}\ngo{}",
                type.name, level, game->view(game->turn()), level == 0 ? " nodes 5000" : "");
            engine.send(lines);
            questions.push_back({lines, engine.read_until("bestmove")});
            or_throw(game->play(random.pick(game->legal_moves())));
        }
    }
    return questions;
}

/// Clients that come and go, of which some behave.
class Crowd {
public:
    Crowd(protocol::Address address, std::vector<Question> questions)
        : address_(std::move(address)), questions_(std::move(questions)) {}

    /// One client after another. A wrong answer throws.
    void attend(const std::stop_token& closing, int seed) {
        for (Random random(seed); !closing.stop_requested(); ++visits_) {
            rest(random, 2s);
            if (random.below(2) == 0) {
                ask(random);
            } else {
                misbehave(random);
            }
        }
    }

    std::string tally() const { return fmt::format("{:7} {:14}", visits_.load(), right_answers_.load()); }

private:
    static void rest(Random& random, std::chrono::milliseconds longest) {
        std::this_thread::sleep_for(1ms * random.below(longest.count()));
    }

    void ask(Random& random) {
        DrivenEngine engine(or_throw(protocol::Link::connect(address_, std::nullopt, protocol::after(1min))));
        for (auto left = 1 + random.below(8); left > 0; --left, ++right_answers_) {
            const Question& question = random.pick(questions_);
            engine.send(question.lines);
            if (const std::string answer = engine.read_until("bestmove"); answer != question.answer) {
                throw std::runtime_error(fmt::format("{} in place of {}, after {}", answer, question.answer,
                                                     join(split(question.lines, '\n'), "; ")));
            }
            rest(random, 1s);
        }
    }

    std::string mischief(Random& random) const {
        const std::string& lines = random.pick(questions_).lines;
        std::string bytes;
        switch (random.below(5)) {
        case 0:  // Half a command.
            return lines.substr(0, random.below(lines.size()));
        case 1:  // A search that nobody waits for.
            return lines + "\nsetoption name Level value 0\ngo depth 99\n";
        case 2:  // Far more output than it reads.
            return join(std::vector<std::string_view>(5000, "help"), "\n");
        case 3:  // A line that is too long.
            bytes.assign(2 * protocol::longest_line, 'x');
            return bytes;
        default:  // Rubbish.
            std::generate_n(std::back_inserter(bytes), random.below(20'000),
                            [&random] { return static_cast<char>(random.next()); });
            return bytes;
        }
    }

    /// It never reads, and stays a moment, or until it must have been dropped; and may leave with a reset.
    void misbehave(Random& random) const {
        const Descriptor socket = or_throw(protocol::connect_socket(address_, protocol::after(1min)));
        const std::string bytes = mischief(random);
        for (std::string_view left = bytes; !left.empty();) {
            std::array<pollfd, 1> room{{{socket.number(), POLLOUT}}};
            const ssize_t sent = protocol::poll_until(room, protocol::after(1s))
                                     ? ::send(socket.number(), left.data(), left.size(), MSG_NOSIGNAL)
                                     : -1;
            left.remove_prefix(sent < 0 ? left.size() : sent);
        }
        rest(random, random.below(10) == 0 ? 20s : 1s);
        const linger abrupt{.l_onoff = static_cast<int>(random.below(2)), .l_linger = 0};
        ::setsockopt(socket.number(), SOL_SOCKET, SO_LINGER, &abrupt, sizeof abrupt);
    }

    protocol::Address address_;
    std::vector<Question> questions_;
    std::atomic<int> visits_ = 0;
    std::atomic<int> right_answers_ = 0;
};

/// Waits, taking the daemon's log meanwhile.
void watch(DrivenEngine& daemon, std::chrono::milliseconds time) {
    if (daemon.ends_within(time)) {
        throw std::runtime_error("the daemon has died");
    }
}

void run_soak(const Arguments& arguments) {
    constexpr int rows = 10;
    constexpr int samples_per_row = 20;
    const std::string& command = arguments.text("engine");
    const int clients = arguments.count("clients");
    const auto interval = 1000ms * arguments.count("seconds") / (rows * samples_per_row);
    allow_all_descriptors();
    const std::vector<std::string> options{without_tables, "--option=Hash=2"};
    DrivenEngine daemon = DrivenEngine::start(command, {"--listen=0", options[0], options[1]});
    Crowd crowd(daemon.read_address(), make_questions(DrivenEngine::start(command, options)));
    const int idle_descriptors = open_descriptors(daemon.pid());
    const auto print_row = [&](std::string_view when, int samples) {
        std::vector<double> megabytes;
        std::vector<double> descriptors;
        for (int sample = 0; sample < samples; ++sample) {
            watch(daemon, interval);
            megabytes.push_back(resident_megabytes(daemon.pid()));
            descriptors.push_back(open_descriptors(daemon.pid()));
        }
        fmt::print("{:>7} {} {:10.0f} {:12}\n", when, crowd.tally(), percentile(megabytes, 50),
                   percentile(descriptors, 50));
        static_cast<void>(std::fflush(stdout));
    };
    fmt::print("         visits  right answers  median MB  descriptors\n");
    print_row("before", 1);

    std::vector<std::future<void>> seats;
    // The futures wait for their clients, who must be sent home however this function ends.
    std::jthread door([] {});
    seats.reserve(clients);
    for (int seed = 0; seed < clients; ++seed) {
        seats.push_back(std::async(std::launch::async, &Crowd::attend, &crowd, door.get_stop_token(), seed));
    }
    for (int row = 1; row <= rows; ++row) {
        print_row(fmt::format("{}%", 100 * row / rows), samples_per_row);
        // A seat is left early only by a client who was failed.
        if (std::ranges::any_of(seats,
                                [](auto& seat) { return seat.wait_for(0s) == std::future_status::ready; })) {
            break;
        }
    }
    door.request_stop();
    std::ranges::for_each(seats, &std::future<void>::get);
    for (const auto end = protocol::after(30s); open_descriptors(daemon.pid()) != idle_descriptors;) {
        watch(daemon, 100ms);
        if (protocol::has_passed(end)) {
            throw std::runtime_error("the daemon still holds descriptors of clients who have left");
        }
    }
    print_row("after", 1);
}

}  // namespace

Benchmark soak() {
    return {"soak",
            "a daemon on loopback among clients that search, stall, send rubbish and vanish",
            {{"engine", protocol::default_engine(), "the engine's command"},
             {"clients", "300", "how many come and go at once"},
             {"seconds", "600", "for how long"}},
            run_soak};
}

}  // namespace parlour::bench
