#include "clients/core/coach/analysis_board.hpp"

#include <algorithm>

#include "clients/core/engines/table_values.hpp"
#include "records/writer.hpp"

namespace parlour::core {

AnalysisBoard::AnalysisBoard(const records::Record& record, EngineSettings engine, std::size_t ply,
                             TimeSource time)
    : type_(record.type),
      setup_(record.game->setup()),
      details_(record.details),
      tree_(record.game->moves(), record.details.annotations),
      engines_(std::move(engine), *type_, "analysis", std::move(time)) {
    MoveTree::NodeId node = MoveTree::root;
    for (const std::string& move :
         std::span(record.game->moves()).first(std::min(ply, record.game->moves().size()))) {
        node = *tree_.find_child(node, move);
    }
    go_to(node);
}

std::vector<std::string> AnalysisBoard::branches() const {
    std::vector<std::string> moves;
    for (const MoveTree::NodeId child : tree_[at_].children) {
        moves.push_back(tree_[child].move);
    }
    return moves;
}

Result<void> AnalysisBoard::play(std::string_view move) {
    const Result<Moment> next = now_.after(move);
    if (!next) {
        return next.error();
    }
    go_to(tree_.follow(at_, next->game->moves().back()));
    return {};
}

void AnalysisBoard::back() {
    if (at_ != MoveTree::root) {
        go_to(tree_[at_].parent);
    }
}

void AnalysisBoard::forward() {
    if (!tree_[at_].children.empty()) {
        go_to(tree_[at_].children.front());
    }
}

void AnalysisBoard::other_branch() {
    if (at_ != MoveTree::root) {
        // Following a move brings it to the front, so taking the last each time goes round them all.
        const MoveTree::NodeId parent = tree_[at_].parent;
        const std::string oldest = tree_[tree_[parent].children.back()].move;
        go_to(tree_.follow(parent, oldest));
    }
}

void AnalysisBoard::prefer(MoveTree::NodeId node) {
    for (const MoveTree::NodeId each : tree_.path_to(node)) {
        tree_.follow(tree_[each].parent, tree_[each].move);
    }
}

Result<void> AnalysisBoard::update() {
    const std::optional<Result<Answer>> answer = engines_.poll();
    if (!answer || !*answer) {
        is_thinking_ = is_thinking_ && !answer;
        return answer ? answer->error() : Result<void>();
    }
    if (const auto after = std::exchange(probed_, nullptr)) {
        table_results_[after->moves().back()] = result_after(*after, game().turn(), (*answer)->table_value);
    } else if (nodes_ == 0) {
        book_moves_ = (*answer)->book_moves;
    } else {
        take_values(**answer);
    }
    is_thinking_ = ask_next();
    if (!probed_) {
        for (MoveValue& value : values_) {
            value.table_result =
                table_results_.contains(value.move()) ? table_results_[value.move()] : std::nullopt;
        }
        answers_ += values_.empty() ? 0 : 1;
    }
    return {};
}

std::string AnalysisBoard::record_text() const {
    const MoveTree::NodeId last = tree_.end_of_line(at_);
    records::Details details = details_;
    details.annotations = tree_.annotations(last);
    details.stated.reset();
    return records::write_record(*type_, *Moment::retrace(*type_, setup_, moves_to(last)).game, details);
}

void AnalysisBoard::go_to(MoveTree::NodeId node) {
    at_ = node;
    now_ = Moment::retrace(*type_, setup_, moves_to(node));
    values_.clear();
    table_value_.reset();
    table_results_.clear();
    probed_.reset();
    nodes_ = 0;
    is_thinking_ = !game().outcome();
    engines_.withdraw();
    if (is_thinking_) {
        engines_.ask({Question::Kind::book, now_.game, game().turn()});
    }
}

void AnalysisBoard::take_values(const Answer& answer) {
    values_.clear();
    for (const protocol::Info& info : answer.lines) {
        if (Prospect prospect = Prospect::of(info, *type_, game()); !prospect.line.empty()) {
            const bool is_in_book = std::ranges::count(book_moves_, prospect.line.front()) > 0;
            values_.push_back({std::move(prospect), is_in_book});
        }
    }
    table_value_ = answer.table_value;
    depth_ = answer.depth.value_or(0);
}

bool AnalysisBoard::ask_next() {
    constexpr std::int64_t first_nodes = 200'000;
    constexpr std::int64_t most_nodes = 25'000'000;
    const std::vector<std::string> moves = game().legal_moves();
    if (table_value_ && table_results_.size() < moves.size()) {
        probed_ = now_.after(moves[table_results_.size()])->game;
        engines_.ask({Question::Kind::table, probed_, game().turn()});
        return true;
    }
    if (nodes_ >= most_nodes) {
        return false;
    }
    nodes_ = std::max(5 * nodes_, first_nodes);
    engines_.ask({.kind = Question::Kind::study,
                  .game = now_.game,
                  .seat = game().turn(),
                  .lines = moves.size(),
                  .nodes = nodes_});
    return true;
}

std::vector<std::string> AnalysisBoard::moves_to(MoveTree::NodeId node) const {
    std::vector<std::string> moves;
    for (const MoveTree::NodeId each : tree_.path_to(node)) {
        moves.push_back(tree_[each].move);
    }
    return moves;
}

}  // namespace parlour::core
