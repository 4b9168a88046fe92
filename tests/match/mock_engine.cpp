// An engine with one fault, named by its first argument. It plays the first legal move, from `searchmoves`
// if there are any and otherwise by the rules of the board game that its second argument names. A third and a
// fourth give the variant and the house rules.

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

#include <unistd.h>

#include "base/text.hpp"
#include "games/rule_set.hpp"
#include "protocol/commands.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

void say(std::string_view line) {
    std::cout << line << std::endl;
}

[[noreturn]] void sleep_for_ever() {
    for (;;) {
        std::this_thread::sleep_for(1h);
    }
}

[[noreturn]] void die(std::string_view last_words) {
    std::cerr << last_words << std::endl;
    std::_Exit(3);
}

class Mock {
public:
    Mock(std::string fault, const GameType& type, Rules rules)
        : fault_(std::move(fault)), type_(type), rules_(std::move(rules)) {}

    void run() {
        if (is("never-starts")) {
            die("libmock.so: cannot open shared object file");
        }
        if (is("stubborn")) {
            dig_in();
        }
        for (std::string line; std::getline(std::cin, line);) {
            if (const auto command = protocol::parse_command(line)) {
                std::visit([this](const auto& each) { obey(each); }, *command);
            }
        }
        if (is("stubborn")) {
            sleep_for_ever();
        }
    }

private:
    bool is(std::string_view fault) const { return fault_ == fault; }

    /// Ignores signals, starts a helper, and leaves both process ids in the file `pids`.
    static void dig_in() {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
            static_cast<void>(std::signal(signal, SIG_IGN));
        }
        const pid_t helper = fork();
        if (helper == 0) {
            sleep_for_ever();
        }
        std::ofstream("pids", std::ios::app) << getpid() << ' ' << helper << std::endl;
    }

    void obey(const protocol::Hello& hello) {
        if (is("mute")) {
            say("loading the book");
            return;
        }
        if (is("starts-once") && !std::filesystem::create_directory("lock")) {
            die("the lock is held");
        }
        say("id name Mock\noption name Hash type spin default 1 min 1 max 65536");
        if (is("two-boards")) {
            say("option name Variant type combo default standard var standard var Lasker");
        }
        say(to_line(hello) + "ok");
    }

    void obey(const protocol::SetOption& option) {
        if (option.name == "EngineTurn") {
            own_side_ = option.value == "south" ? Seat::p1 : Seat::p2;
        } else if (is("refuses-options")) {
            say("info string error bad_value: Hash is at most 65536");
        } else if (is("slow-hash")) {
            std::this_thread::sleep_for(1500ms);
        } else if (is("killed-for-hash")) {
            static_cast<void>(std::raise(SIGKILL));
        }
    }

    void obey(const protocol::NewGame& /*command*/) {
        moves_made_ = 0;
        if (is("stale")) {
            say("bestmove stale");
        }
    }

    void obey(const protocol::SetPosition& position) {
        const std::string& moves = position.moves;
        if (is("aalina") && moves.find(' ') != std::string::npos) {
            die("the moves stand apart");
        }
        if (is("sanmill") &&
            std::ranges::count(moves, 'x') !=
                std::ranges::count_if(split_words(moves), [](auto word) { return word[0] == 'x'; })) {
            die("a capture does not stand apart");
        }
        const bool is_set_up = position.setup.starts_with("fen ");
        game_ =
            *type_.start({.rules = rules_,
                          .position = is_set_up ? std::optional(position.setup.substr(4)) : std::nullopt});
        unfinished_move_.clear();
        for (const std::string& move :
             position.setup.starts_with("view") ? std::vector<std::string>() : type_.split_moves(moves)) {
            unfinished_move_ = game_->play(move) ? "" : move;
        }
    }

    void obey(const protocol::Go& go) {
        const std::string move =
            go.search_moves.empty() ? choose() : std::string(split_words(go.search_moves)[0]);
        if (is("sanmill")) {
            // It thinks until it is stopped.
            const std::string action = move.substr(unfinished_move_.size());
            held_action_ = action.substr(0, action.find('x', 1));
            return;
        }
        if (is("aalina") && (game_->turn() != own_side_ || !go.move_time || go.clocks[0].time)) {
            die("it was not told its side, or a move time");
        }
        if (++moves_made_ == 2) {
            misbehave();
        }
        report(move);
        say("bestmove " + (is("illegal") && moves_made_ == 2 ? "z9" : move));
    }

    void report(const std::string& move) const {
        if (is("verbose")) {
            say("info depth 12 seldepth 20 score cp 31 nodes 4096 nps 7 hashfull 8 tbhits 9 time 0 pv " +
                move);
        } else {
            say(fmt::format("info depth 1 score cp {} pv {}", is("despairs") ? -900 : 0, move));
        }
        if (is("fails-low") || is("fails-high")) {
            say(is("fails-low") ? "info depth 2 score cp -900 upperbound"
                                : "info depth 2 score cp 900 lowerbound");
        }
    }

    /// The longest legal move, so a capture if there is one. It completes a move that waits for its capture.
    std::string choose() const {
        std::vector<std::string> moves = game_->legal_moves();
        std::erase_if(moves, [this](const std::string& move) { return !move.starts_with(unfinished_move_); });
        return moves.empty() ? "0000" : std::ranges::max(moves, {}, &std::string::size);
    }

    void misbehave() const {
        if (is("crashes") || is("starts-once")) {
            die("assertion failed");
        }
        if (is("hangs") || is("stubborn")) {
            sleep_for_ever();
        }
        if (is("late")) {
            std::this_thread::sleep_for(1500ms);
        }
        for (int line = 0; is("babbles") || (is("floods") && line < 100'000); ++line) {
            std::cout << "info string " << std::string(200, 'i') << '\n';
            std::cerr << std::string(200, 'e') + '\n';
        }
    }

    void obey(protocol::Word word) {
        if (word == protocol::Word::isready) {
            say("readyok");
        } else if (word == protocol::Word::stop && is("sanmill")) {
            say("info depth 9 score cp 0 nodes 1 bestmove " + held_action_ + "\nbestmove none");
        } else if (word == protocol::Word::quit && !is("stubborn")) {
            std::_Exit(0);
        }
    }

    template <typename Other>
    void obey(const Other& /*command*/) {}

    std::string fault_;
    const GameType& type_;
    Rules rules_;
    std::unique_ptr<Referee> game_;
    int moves_made_ = 0;
    std::optional<Seat> own_side_;
    std::string unfinished_move_;
    std::string held_action_;
};

}  // namespace
}  // namespace parlour::test

int main(int argc, char** argv) try {
    const parlour::GameType& type = **parlour::find_game(argc > 2 ? argv[2] : "merrills");
    const parlour::Rules variant{.variant = argc > 3 ? std::optional<std::string>(argv[3]) : std::nullopt};
    parlour::test::Mock(argc > 1 ? argv[1] : "sound", type,
                        *with_settings(type, variant, argc > 4 ? argv[4] : ""))
        .run();
} catch (const std::exception& error) {
    parlour::test::die(error.what());
}
