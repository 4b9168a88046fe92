#include "clients/terminal/merrills/merrills_picker.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "clients/core/words/phrases.hpp"
#include "clients/terminal/merrills/merrills_board.hpp"
#include "clients/terminal/merrills/merrills_cursor.hpp"

namespace parlour::terminal {
namespace {

using merrills::Coordinates;
using merrills::Point;

std::vector<Point> parts_of(merrills::VariantMove move) {
    std::vector<Point> parts{move.from(), move.to(), move.taken(), move.second_taken()};
    std::erase(parts, Point::none);
    return parts;
}

bool continues(const std::vector<Point>& move, const std::vector<Point>& parts) {
    return move.size() > parts.size() && std::equal(parts.begin(), parts.end(), move.begin());
}

}  // namespace

MerrillsPicker::MerrillsPicker(const merrills::Game& game) : now_(game.now()) {
    for (const merrills::VariantMove move : game.choices()) {
        Parts parts = parts_of(move);
        if (!move.takes_two() || now_.may_take_in_turn(move.taken(), move.second_taken())) {
            moves_.push_back(parts);
        }
        if (move.takes_two() && now_.may_take_in_turn(move.second_taken(), move.taken())) {
            std::iter_swap(parts.rbegin(), parts.rbegin() + 1);
            moves_.push_back(parts);
        }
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
        cursor_ = nearest_point(now_.board(), cursor_, *direction, options);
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
        if (landing_of(point) == 0 || std::ranges::count(options_after({}), point) == 0) {
            return refuse(name(point), options);
        }
        chosen_.clear();
    }
    cursor_ = point;
    return choose();
}

void MerrillsPicker::point_at(std::string_view move) {
    chosen_ = *std::ranges::find(moves_, *merrills::parse_move(move, now_.board()),
                                 [this](const Parts& parts) { return move_of(parts); });
    step_back();
}

Picture MerrillsPicker::draw(const Scene& scene, const Picture& story, int rows) const {
    MerrillsBoard board = MerrillsBoard::of(dynamic_cast<const merrills::Game&>(scene.game));
    Parts parts = chosen_;
    parts.push_back(cursor_);
    const std::size_t landing = landing_of(parts.front());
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
    return draw_merrills(board, scene, story, task(scene, parts), rows);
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
    for (const Point point : now_.board().reading_order()) {
        const auto leads_there = [&](const Parts& move) {
            return continues(move, parts) && move[parts.size()] == point;
        };
        if (std::ranges::any_of(moves_, leads_there)) {
            options.push_back(point);
        }
    }
    return options;
}

merrills::VariantMove MerrillsPicker::move_of(const Parts& parts) const {
    Parts all = parts;
    if (landing_of(parts.front()) == 0) {
        all.insert(all.begin(), Point::none);
    }
    all.resize(4, Point::none);
    return {all[0], all[1], all[2], all[3]};
}

std::string MerrillsPicker::list(const Parts& points) const {
    std::vector<std::string> names;
    names.reserve(points.size());
    for (const Point point : points) {
        names.emplace_back(name(point));
    }
    return core::series(names, "or");
}

Reaction MerrillsPicker::refuse(std::string_view what, const Parts& options) const {
    return {.note = fmt::format("{} cannot be chosen now. Choose {}.", what, list(options))};
}

Reaction MerrillsPicker::choose() {
    Parts parts = chosen_;
    parts.push_back(cursor_);
    const Parts next = options_after(parts);
    if (next.empty()) {
        return {.move = merrills::to_text(move_of(parts), now_.board())};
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
    const std::string wanted = is_file ? std::string{letter, name(cursor_)[1]}
                                       : std::string{file.value_or(name(cursor_)[0]), letter};
    auto found = std::ranges::find(options, wanted, [this](Point point) { return name(point); });
    if (found == options.end() && !is_file && file) {
        return refuse(wanted, options);
    }
    if (found == options.end()) {
        found = std::ranges::find(options, letter, [&](Point point) { return name(point)[is_file ? 0 : 1]; });
    }
    if (found == options.end()) {
        return refuse(fmt::format("{} {}", is_file ? "File" : "Rank", letter), options);
    }
    cursor_ = *found;
    return {};
}

TextLine MerrillsPicker::question(const Parts& parts) const {
    const std::size_t landing = landing_of(parts.front());
    const std::string_view at = name(cursor_);
    if (chosen_.size() < landing) {
        return fmt::format("Move the man on {}?", at);
    }
    if (chosen_.size() == landing) {
        return landing == 0 ? fmt::format("Place a man on {}?", at)
                            : fmt::format("Move {} to {}?", name(parts.front()), at);
    }
    if (now_.captures_due(move_of(parts)) < 2) {
        return TextLine("A mill! ", styles::good).add(fmt::format("Take the man on {}?", at));
    }
    return TextLine("Two mills! ", styles::good)
        .add(fmt::format("Take the {} man on {}?", chosen_.size() == landing + 1 ? "first" : "second", at));
}

TextLine MerrillsPicker::task(const Scene& scene, const Parts& parts) const {
    const Seat side = scene.game.turn();
    TextLine line(side == scene.seats.you() ? "Your turn. " : scene.seats.name(side) + " to play. ",
                  styles::strong);
    line.append(question(parts));
    if (chosen_.size() == landing_of(parts.front()) && now_.mills_closed_by(move_of(parts)) > 0) {
        // By the number of men taken.
        constexpr std::array<std::string_view, 3> gains{" That closes a mill, but no man can be taken.",
                                                        " That closes a mill, and takes a man in { }.",
                                                        " That closes two mills, and takes two men."};
        return line.add(gains.at(now_.captures_due(move_of(parts))), styles::good);
    }
    constexpr std::size_t few = 9;
    Parts others = options_after(chosen_);
    std::erase(others, cursor_);
    const auto is_other_kind = [this](Point point) { return landing_of(point) != landing_of(cursor_); };
    if (chosen_.empty() && std::ranges::any_of(others, is_other_kind)) {
        line.add(landing_of(cursor_) == 0 ? " Or choose a man of yours to move."
                                          : " Or choose an empty point to place on.",
                 styles::faint);
    } else if (!others.empty() && others.size() < few) {
        line.add(fmt::format(" Or {}.", list(others)), styles::faint);
    }
    return line;
}

}  // namespace parlour::terminal
