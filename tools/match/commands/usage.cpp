#include "tools/match/commands/commands.hpp"

namespace parlour::match {

std::string_view usage() {
    return R"(Usage: parlour-match [RULES] -engine KEY=VALUE... -engine KEY=VALUE... [OPTION...]
       parlour-match calibrate [RULES] [-levels 1,2,3] [-error ELO] [-maxtime SECONDS] [-elo N,N] [OPTION...]
       parlour-match report JOURNAL... [-sprt ...] [-elo N,N] [OUTPUT...]
       parlour-match check [RULES] -engine KEY=VALUE...

Referees games between engines and rates them. A flag takes one dash or two.

  parlour-match -game oware -engine name=L3 option.Level=3 -engine name=L2 option.Level=2 \
                -rounds 200 -concurrency 2 -journal run.jsonl -html run.html

Rules
  -game merrills|oware|dominoes   -variant NAME   -repetitions 2|3
  -players 2..4   -teams   -target POINTS   -reserve TILES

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
  -concurrency N                  games at once (1, or every core for calibrate); 0 is every core
  -wait MILLISECONDS              a pause between games
  -shard I/N                      play rounds I, I+N, I+2N and so on
  -recover                        restart an engine that fails, which is always done
  -quick cmd=A cmd=B book=FILE    fastchess's shorthand for a long match at 10+0.1

Outputs: a FILE of - is standard output
  -journal FILE                   keeps each game, so that the same command resumes the run
  -json FILE   -csv FILE   -html FILE
  -pgnout FILE                    the moves; any more keys add each move's score, depth and time:
                                  append= notation=san min= nodes= seldepth= nps= hashfull= tbhits=
                                  pv= timeleft= latency=
  -event NAME   -site NAME        tags of the PGN
  -epdout FILE                    each game's last position
  -log file=FILE engine=true      engines' standard error and, with engine=true, the dialogue
  -debug                          the dialogue, on standard error
  -ratinginterval GAMES           a line of progress after so many games

The other flags of fastchess and cutechess-cli are named in a warning, or refused if they would change the games.
It exits with 0 when finished, 1 on failure or interruption, and 2 for a bad option.
-help prints this, and -version the version.
)";
}

}  // namespace parlour::match
