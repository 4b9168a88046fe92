#include "clients/terminal/merrills/merrills_picker.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/merrills/merrills_board.hpp"

namespace parlour::terminal {
namespace {

using merrills::Point;

std::vector<Point> parts_of(merrills::VariantMove move) {
    std::vector<Point> parts{move.from(), move.to(), move.taken()};
    std::erase(parts, Point::none);
    return parts;
}

bool continues(const std::vector<Point>& move, const std::vector<Point>& parts) {
    return move.size() > parts.size() && std::equal(parts.begin(), parts.end(), move.begin());
}

/// The option that an arrow reaches. One straight ahead comes before any off to the side.
Point nearest_point(Point from, Square direction, const std::vector<Point>& options) {
    Point best = from;
    int least = 0;
    for (const Point option : options) {
        const int across = square_of(option).file - square_of(from).file;
        const int down = square_of(option).row - square_of(from).row;
        const int ahead = across * direction.file + down * direction.row;
        const int aside = std::abs(across * direction.row + down * direction.file);
        const int cost = aside == 0 ? ahead : 100 + ahead + 2 * aside;
        if (ahead > 0 && (best == from || cost < least)) {
            best = option;
            least = cost;
        }
    }
    return best;
}

std::optional<Square> direction_of(const Key& key) {
    switch (key.kind) {
    case Key::Kind::up:
        return Square{0, -1};
    case Key::Kind::down:
        return Square{0, 1};
    case Key::Kind::left:
        return Square{-1, 0};
    case Key::Kind::right:
        return Square{1, 0};
    default:
        return std::nullopt;
    }
}

std::string name_points(const std::vector<Point>& points) {
    std::vector<std::string> names;
    names.reserve(points.size());
    for (const Point point : points) {
        names.emplace_back(name_of(point));
    }
    return core::series(names, "or");
}

Reaction refuse_point(std::string_view name, const std::vector<Point>& options) {
    return {.note = fmt::format("{} cannot be chosen now. Choose {}.", name, name_points(options))};
}

}  // namespace

MerrillsPicker::MerrillsPicker(const merrills::Game& game) : is_placing_(game.now().mover().in_hand > 0) {
    for (const merrills::VariantMove move : game.choices()) {
        moves_.push_back(parts_of(move));
    }
    // The cursor starts clear of the last move's marks, if it can.
    const MerrillsBoard board = MerrillsBoard::of(game);
    cursor_ = std::ranges::min(options_after({}), {},
                               [&](Point point) { return board.marks[index_of(point)] != PointMark::none; });
}

Reaction MerrillsPicker::press(const Key& key) {
    const Parts options = options_after(chosen_);
    const auto file = std::exchange(file_, std::nullopt);
    const auto at = static_cast<std::size_t>(std::ranges::find(options, cursor_) - options.begin());
    const char letter = key.kind == Key::Kind::letter ? to_lower({&key.letter, 1}).front() : '\0';
    if (const auto direction = direction_of(key)) {
        cursor_ = nearest_point(cursor_, *direction, options);
    } else if (key.kind == Key::Kind::tab || key.is('j')) {
        cursor_ = options[(at + 1) % options.size()];
    } else if (key.kind == Key::Kind::back_tab || key.is('k')) {
        cursor_ = options[(at + options.size() - 1) % options.size()];
    } else if (key.kind == Key::Kind::home || key.kind == Key::Kind::end) {
        cursor_ = key.kind == Key::Kind::home ? options.front() : options.back();
    } else if (key.confirms()) {
        return choose();
    } else if (key.kind == Key::Kind::backspace || key.kind == Key::Kind::escape) {
        return step_back();
    } else if ((letter >= 'a' && letter <= 'g') || (letter >= '1' && letter <= '7')) {
        return jump(letter, file);
    } else {
        return Reaction::ignored();
    }
    return {};
}

Reaction MerrillsPicker::click(Target target) {
    const auto point = static_cast<Point>(target);
    const Parts options = options_after(chosen_);
    if (!chosen_.empty() && point == chosen_.back()) {
        return step_back();
    }
    if (std::ranges::count(options, point) == 0) {
        // A click on another of one's own men starts the move again with that man.
        if (is_placing_ || std::ranges::count(options_after({}), point) == 0) {
            return refuse_point(name_of(point), options);
        }
        chosen_.clear();
    }
    cursor_ = point;
    return choose();
}

void MerrillsPicker::point_at(std::string_view move) {
    chosen_ = parts_of(*merrills::parse_move(move, merrills::standard_board));
    step_back();
}

Picture MerrillsPicker::draw(const Scene& scene, const Picture& story, int rows) const {
    MerrillsBoard board = MerrillsBoard::of(dynamic_cast<const merrills::Game&>(scene.game));
    Parts parts = chosen_;
    parts.push_back(cursor_);
    const std::size_t landing = is_placing_ ? 0 : 1;
    const bool is_taking = chosen_.size() > landing;
    for (const Point option : options_after(chosen_)) {
        if (is_taking || board.marks[index_of(option)] == PointMark::none) {
            board.mark(option, is_taking ? PointMark::takeable : PointMark::option);
        }
    }
    const Parts victims = chosen_.size() == landing ? options_after(parts) : Parts();
    for (const Point victim : victims) {
        board.mark(victim, PointMark::takeable);
    }
    for (const Point part : chosen_) {
        board.mark(part, PointMark::chosen);
    }
    board.mark(cursor_, is_taking ? PointMark::cursor_takes : PointMark::cursor);
    if (parts.size() > landing) {
        board.make(move_of(parts), scene.game.turn());
    }
    return draw_merrills(board, scene, story, task(scene, !victims.empty()), rows);
}

std::vector<KeyHint> MerrillsPicker::hints() const {
    std::vector<KeyHint> hints{{"arrows", "move"}, {"enter", "choose"}};
    if (!chosen_.empty()) {
        hints.push_back({"esc", "back"});
    }
    return hints;
}

MerrillsPicker::Parts MerrillsPicker::options_after(const Parts& parts) const {
    Parts options;
    for (const Point point : merrills::reading_order) {
        const auto leads_there = [&](const Parts& move) {
            return continues(move, parts) && move[parts.size()] == point;
        };
        if (std::ranges::any_of(moves_, leads_there)) {
            options.push_back(point);
        }
    }
    return options;
}

merrills::Move MerrillsPicker::move_of(const Parts& parts) const {
    Parts all = parts;
    if (is_placing_) {
        all.insert(all.begin(), Point::none);
    }
    all.resize(3, Point::none);
    return {all[0], all[1], all[2]};
}

Reaction MerrillsPicker::choose() {
    Parts parts = chosen_;
    parts.push_back(cursor_);
    const Parts next = options_after(parts);
    if (next.empty()) {
        return {.move = merrills::to_text(move_of(parts))};
    }
    cursor_ = next.front();
    chosen_ = parts;
    return {};
}

Reaction MerrillsPicker::step_back() {
    if (!chosen_.empty()) {
        cursor_ = chosen_.back();
        chosen_.pop_back();
    }
    return {};
}

Reaction MerrillsPicker::jump(char letter, std::optional<char> file) {
    const Parts options = options_after(chosen_);
    const bool is_file = letter >= 'a';
    if (is_file) {
        file_ = letter;
    }
    const std::string name = is_file ? std::string{letter, name_of(cursor_)[1]}
                                     : std::string{file.value_or(name_of(cursor_)[0]), letter};
    auto found = std::ranges::find(options, name, merrills::name_of);
    if (found == options.end() && !is_file && file) {
        return refuse_point(name, options);
    }
    if (found == options.end()) {
        found =
            std::ranges::find(options, letter, [&](Point point) { return name_of(point)[is_file ? 0 : 1]; });
    }
    if (found == options.end()) {
        return refuse_point(fmt::format("{} {}", is_file ? "File" : "Rank", letter), options);
    }
    cursor_ = *found;
    return {};
}

TextLine MerrillsPicker::task(const Scene& scene, bool closes_mill) const {
    const Seat side = scene.game.turn();
    const std::string_view at = name_of(cursor_);
    TextLine line(side == scene.seats.you() ? "Your turn. " : scene.seats.name(side) + " to play. ",
                  styles::strong);
    if (chosen_.empty() && is_placing_) {
        line.add(fmt::format("Place a man on {}?", at));
    } else if (chosen_.empty()) {
        line.add(fmt::format("Move the man on {}?", at));
    } else if (chosen_.size() == 1 && !is_placing_) {
        line.add(fmt::format("Move {} to {}?", name_of(chosen_.front()), at));
    } else {
        line.add("A mill! ", styles::good).add(fmt::format("Take the man on {}?", at));
    }
    constexpr std::size_t few = 9;
    if (closes_mill) {
        line.add(" That closes a mill, and takes a man in { }.", styles::good);
    } else if (Parts others = options_after(chosen_); others.size() > 1 && others.size() <= few) {
        std::erase(others, cursor_);
        line.add(fmt::format(" Or {}.", name_points(others)), styles::faint);
    }
    return line;
}

}  // namespace parlour::terminal
