#include "engine/session/go.hpp"

#include <algorithm>
#include <vector>

#include "protocol/scales.hpp"
#include "search/transposition_table.hpp"
#include "search/units.hpp"

namespace parlour::engine {
namespace {

using protocol::Dialect;
using protocol::Reply;

static_assert(protocol::top_level == players::top_level &&
              protocol::top_level * protocol::skill_per_level == players::top_skill &&
              protocol::winning_cycle == search::winning_cycle.value &&
              protocol::table_win == search::table_win.value);

std::optional<int> capped(std::optional<std::int64_t> count) {
    constexpr std::int64_t beyond_any_search = 10'000;
    return count ? std::optional(static_cast<int>(std::min(*count, beyond_any_search))) : std::nullopt;
}

search::Limits limits_of(const protocol::Go& go, const GoState& state,
                         const players::SearchOptions& options) {
    search::Limits limits{.depth = capped(go.depth),
                          .nodes = go.nodes,
                          .move_time = go.move_time,
                          .infinite = go.infinite,
                          .ponder = go.ponder};
    if (go.mate) {
        limits.mate_plies = *capped(go.mate) * (state.dialect == Dialect::uci ? 2 : 1);
    }
    if (std::ranges::any_of(go.clocks, [](const auto& clock) { return clock.time.has_value(); })) {
        const auto& [time, increment] = go.clocks[index_of(state.player.facts().turn.value_or(Seat::p1))];
        limits.clock = {.remaining = time.value_or(protocol::Milliseconds()),
                        .increment = increment.value_or(protocol::Milliseconds()),
                        .moves_to_go = go.moves_to_go > 0 ? capped(go.moves_to_go) : std::nullopt,
                        .overhead = protocol::Milliseconds(state.options.move_overhead)};
    }
    const bool is_bare =
        !limits.depth && !limits.nodes && !limits.mate_plies && !limits.move_time && !limits.clock;
    limits.infinite = limits.infinite || (is_bare && options.is_full_strength());
    return limits;
}

/// One `go` that has a move to make.
class RunningSearch {
public:
    RunningSearch(const search::Limits& limits, const GoState& state, const CommandContext& context)
        : state_(state),
          context_(context),
          printer_(state.options.move_printer()),
          control_(limits, &context.host.permits, [this] { context_.outlet.say(progress()); }),
          watch_(context.inbox, control_, Inbox::Work::search) {}

    void play_at_once(const std::string& move, std::string reason) {
        conclude({protocol::Remark{std::move(reason)},
                  protocol::Info{.depth = 0, .nodes = 0, .time = 0, .pv = printer_.pv({move})}},
                 {printer_.moves(move)});
    }

    void search(const players::SearchOptions& options, std::vector<std::string> moves) {
        players::Task task{.options = options, .moves = std::move(moves), .control = control_};
        if (options.is_full_strength()) {
            lease_.emplace(state_.hash, static_cast<std::size_t>(state_.options.hash), context_);
            task.memory = lease_->bytes();
            task.generation = lease_->generation();
            task.tables = state_.tables.open(state_.options, context_.host);
        }
        task.report = [this](std::span<const players::ScoredLine> scored_lines) {
            state_.tables.tell_faults(context_.outlet);
            context_.outlet.say(lines_of(scored_lines));
        };
        const std::vector<players::ScoredLine> scored_lines = state_.player.think(task);
        state_.tables.tell_faults(context_.outlet);
        const std::vector<std::string>& pv = scored_lines.front().pv;
        const bool names_reply = state_.options.ponder && state_.dialect == Dialect::uci && pv.size() > 1;
        conclude(lines_of(scored_lines), {printer_.moves(pv.front()),
                                          names_reply ? std::optional(printer_.moves(pv[1])) : std::nullopt});
    }

private:
    void conclude(std::vector<Reply> lines, const protocol::BestMove& best) {
        lease_.reset();
        if (control_.is_open_ended() && !control_.is_stopped()) {
            context_.outlet.say(lines);
            lines.clear();
            control_.hold();
        }
        lines.emplace_back(best);
        context_.outlet.note_search(
            {state_.options.game->game, control_.nodes(), search::Clock::now() - context_.inbox.arrival()});
        context_.outlet.say(lines);
    }

    /// Only alpha-beta keeps a table in the memory; a game with deals grows its trees there.
    std::optional<int> hashfull() const {
        if (!lease_ || !state_.options.transposition || state_.options.game_type().has_deals) {
            return std::nullopt;
        }
        return search::TranspositionTable(lease_->bytes(), lease_->generation()).hashfull();
    }

    protocol::Info progress() const {
        const search::Duration elapsed = control_.elapsed();
        return {.nodes = control_.nodes(),
                .nps = search::per_second(control_.nodes(), elapsed),
                .tbhits = control_.table_hits() > 0 ? std::optional(control_.table_hits()) : std::nullopt,
                .time = std::chrono::duration_cast<protocol::Milliseconds>(elapsed).count(),
                .hashfull = hashfull()};
    }

    protocol::InfoScore score_of(const players::ScoredLine& scored) const {
        using Unit = protocol::InfoScore::Unit;
        if (!scored.mate_plies) {
            return {Unit::cp, scored.score};
        }
        const int plies = *scored.mate_plies;
        // Aualé, for which `CompactMoves` is made, shows only `score cp`.
        if (printer_.is_compact) {
            return {Unit::cp, (plies > 0 ? search::mate.value : -search::mate.value) - plies};
        }
        return {Unit::mate, state_.dialect == Dialect::ugi ? plies : (plies + (plies > 0 ? 1 : -1)) / 2};
    }

    std::vector<Reply> lines_of(std::span<const players::ScoredLine> scored_lines) const {
        protocol::Info info = progress();
        std::vector<Reply> lines;
        for (const players::ScoredLine& scored : scored_lines) {
            info.depth = scored.depth;
            info.seldepth = scored.selective_depth;
            info.multipv = std::ssize(lines) + 1;
            info.score = score_of(scored);
            if (const auto chances = scored.chances) {
                info.wdl = {chances->win, chances->draw(), chances->loss};
            }
            info.pv = printer_.pv(scored.pv);
            lines.emplace_back(info);
        }
        return lines;
    }

    const GoState& state_;
    const CommandContext& context_;
    MovePrinter printer_;
    std::optional<SessionHash::Lease> lease_;
    search::Control control_;
    Inbox::Watch watch_;
};

/// Those of the legal moves that `searchmoves` allows, in their own order.
Result<std::vector<std::string>> moves_to_search(const protocol::Go& go, const players::Player& player,
                                                 std::vector<std::string> legal) {
    if (!go.search_moves.empty()) {
        const auto wanted = player.read_choices(go.search_moves);
        if (!wanted) {
            return fail(errors::bad_argument, "searchmoves {}", wanted.error().message);
        }
        std::erase_if(legal, [&](const std::string& move) { return std::ranges::count(*wanted, move) == 0; });
    }
    return legal;
}

/// The book is for playing, not for analysis, and the endgame tables know better.
std::optional<std::string> book_move(const std::vector<std::string>& moves, const search::Limits& limits,
                                     const players::SearchOptions& options, const GoState& state,
                                     Host& host) {
    const bool analyses = limits.infinite || limits.ponder || limits.mate_plies || options.multi_pv > 1;
    if (!state.options.own_book || !options.is_full_strength() || analyses) {
        return std::nullopt;
    }
    const tables::Tablebase* const tablebase = state.tables.open(state.options, host);
    if (tablebase != nullptr && state.player.table_value(*tablebase)) {
        return std::nullopt;
    }
    return state.player.book_move(moves, options);
}

void answer_no_move(const protocol::Go& go, const CommandContext& context) {
    search::Control control(
        {.infinite = go.infinite, .ponder = go.ponder, .ceiling = context.host.allowance.max_move_time});
    const Inbox::Watch watch(context.inbox, control, Inbox::Work::search);
    control.hold();
    context.outlet.say(protocol::BestMove{});
}

}  // namespace

void run_go(const protocol::Go& go, const GoState& state, const CommandContext& context) {
    const auto legal = state.player.choices();
    if (legal && legal->empty()) {
        answer_no_move(go, context);
        return;
    }
    auto moves = legal ? moves_to_search(go, state.player, *legal) : legal.error();
    const auto shaped =
        moves ? state.options.search_options(context.host.allowance, state.player.rules()) : moves.error();
    if (!shaped) {
        refuse_go(shaped.error(), context.outlet);
        return;
    }
    const players::SearchOptions& options = *shaped;
    search::Limits limits = limits_of(go, state, options);
    limits.ceiling = context.host.allowance.max_move_time;
    RunningSearch running(limits, state, context);
    if (legal->size() == 1 && (limits.clock || !options.is_full_strength())) {
        running.play_at_once(legal->front(), "forced");
    } else if (const auto move = book_move(*moves, limits, options, state, context.host)) {
        running.play_at_once(*move, "book");
    } else {
        running.search(options, *std::move(moves));
    }
}

void refuse_go(const Error& error, Outlet& outlet) {
    outlet.say(std::vector<Reply>{protocol::Complaint::of(error), protocol::BestMove{}});
}

}  // namespace parlour::engine
