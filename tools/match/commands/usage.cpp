#include <utility>

#include "base/text.hpp"
#include "tools/match/commands/commands.hpp"

namespace parlour::match {
namespace {

constexpr std::string_view usage_head =
    R"(Usage: parlour-match [RULES] -engine KEY=VALUE... -engine KEY=VALUE... [OPTION...]
       parlour-match calibrate [RULES] [-levels 1,2,3] [-error ELO] [-maxtime SECONDS] [-elo N,N] [OPTION...]
       parlour-match tune [RULES] -engine KEY=VALUE... -param KEY=VALUE... [-batch N] [OPTION...]
       parlour-match report JOURNAL... [-sprt ...] [-elo N,N] [OUTPUT...]
       parlour-match check [RULES] -engine KEY=VALUE...

Referees games between engines and rates them. A flag takes one dash or two.

  parlour-match -game oware -engine name=L3 option.Level=3 -engine name=L2 option.Level=2 \
                -rounds 200 -concurrency 2 -journal run.jsonl -html run.html

Rules: the first game and its first variant are the defaults
  -rule KEY=VALUE                 changes a setting of the variant; repeat it, or put commas between
)";

constexpr std::string_view usage_tail = R"(
Engines: -engine for one, -each for all
  name=NAME                       the default is its own
  cmd=PATH arg=WORD args="WORDS" dir=FOLDER
                                  the default is the parlour-engine beside this program
  tcp=HOST:PORT tokenfile=FILE    an engine that is listening
  proto=uci|ugi|aalina|sanmill    the default is uci
  option.NAME=VALUE               such as option.Level=3, which needs no limit
  legal=on                        send the legal moves with each go, as searchmoves
  tc=10+0.1 st=SECONDS nodes=N depth=N timemargin=MILLISECONDS
  timeout=SECONDS                 the longest wait for an answer where no clock runs (60)
  option.TablePath=FOLDER         endgame tables; without it an engine is given none
  restart=on initstr=LINE whitepov tscale=FACTOR
  -startup-ms N   -ping-ms N   -ucinewgame-ms N
                                  other waits than timeout= for each step of the handshake

Schedule
  -tournament roundrobin|gauntlet   -seeds N
  -rounds N                       openings or deals, each played from every seat (2)
  -games N                        games a round (2); with 1, from one seat only, unless -repeat
  -noswap   -reverse              keep the seats; begin with the second engine in the first
  -openings file=FILE format=pgn|ogn|moves|epd|fen order=sequential|random plies=N start=N
  -srand N                        seeds the openings, the deals and the engines (1)
  -sprt elo0=ELO elo1=ELO alpha=0.05 beta=0.05 model=normalized|logistic
  -draw movenumber=N movecount=N score=N   -resign movecount=N score=N twosided=true   -maxmoves N
  -concurrency N                  games at once (1, or every core for calibrate and tune); 0 is every core
  -use-affinity [LIST]            keep each game and its engines on a processor of its own, of these (all)
  -wait MILLISECONDS              a pause between games
  -shard I/N                      play rounds I, I+N, I+2N and so on
  -recover                        restart an engine that fails, which is always done
  -quick cmd=A cmd=B book=FILE    fastchess's shorthand for a long match at 10+0.1

Tuning: SPSA, for -rounds (2000), with -journal and -html
  -param name=OPTION start=N min=N max=N step=N rate=0.02 real=on
                                  a numeric option, or Weights.KEY; repeat the flag for each
  -batch N                        rounds played from the same values, and so the most at once (16)

Outputs: a FILE of - is standard output
  -journal FILE                   keeps each game, so that the same command resumes the run
  -json FILE   -csv FILE   -html FILE
  -pgnout FILE                    the moves; any more keys add each move's score, depth and time:
                                  append= notation=san min= nodes= seldepth= nps= hashfull= tbhits=
                                  pv= timeleft= latency=
  -event NAME   -site NAME        tags of the PGN
  -epdout FILE                    each game's last position
  -jsonl FILE                     whole games as JSON Lines, with each move's score, depth, nodes and time
  -log file=FILE engine=true      engines' standard error and, with engine=true, the dialogue
  -debug                          the dialogue, on standard error
  -ratinginterval GAMES           a line of progress after so many games

The other flags of fastchess and cutechess-cli are named in a warning, or refused if they would change the games.
It exits with 0 when finished, 1 on failure or interruption, and 2 for a bad option.
-help prints this, and -version the version.
)";

/// A term, and its meaning in a column to the right.
std::string help_entry(std::string_view term, std::string_view meaning) {
    constexpr std::size_t column = 33;
    constexpr std::size_t width = 100;
    std::string text;
    std::string line = fmt::format("{:{}}", term, column);
    for (const std::string_view word : split_words(meaning)) {
        if (line.size() + word.size() >= width || (text.empty() && term.size() >= column)) {
            text += std::exchange(line, std::string(column, ' ')) + '\n';
        }
        line += fmt::format(" {}", word);
    }
    return text + line + '\n';
}

std::string setting_help(const SettingType& setting) {
    const std::string values = setting.values.empty() ? fmt::format("{}..{}", setting.least, setting.most)
                                                      : join(setting.values, "|");
    std::string text = help_entry(fmt::format("    -rule {}={}", setting.key, values), setting.help);
    if (!setting.flag.empty()) {
        text += help_entry(fmt::format("    -{} {}", setting.flag, values), "The same");
    }
    if (const auto& flag = setting.switch_flag) {
        text += help_entry(fmt::format("    -{}", flag->flag),
                           fmt::format("The same as {}={}", setting.key, flag->value));
    }
    return text;
}

/// The shells' completions are read from these lines.
std::string game_help(const GameType& game) {
    std::vector names{game.name};
    names.insert(names.end(), game.aliases.begin(), game.aliases.end());
    std::string text =
        fmt::format("  -game {}\n    -variant {}\n", join(names, "|"), join(game.variants, "|"));
    if (game.declaration.most_seats > 2) {
        text += fmt::format("    -players 2..{}   -teams\n", game.declaration.most_seats);
    }
    for (const SettingType& setting : game.declaration.settings) {
        text += setting_help(setting);
    }
    return text;
}

}  // namespace

std::string usage() {
    std::string text(usage_head);
    for (const GameType& game : game_types()) {
        text += game_help(game);
    }
    return text.append(usage_tail);
}

}  // namespace parlour::match
