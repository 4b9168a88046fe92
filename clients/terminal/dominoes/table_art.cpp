#include "clients/terminal/dominoes/table_art.hpp"

#include <algorithm>
#include <span>

#include "games/dominoes/layout.hpp"
#include "games/dominoes/notation.hpp"

namespace parlour::terminal {
namespace {

using dominoes::Arm;
using dominoes::LaidTile;

/// Room at each side of a row of tiles for an arm's letter.
constexpr int label_margin = 2;
constexpr Colour cloth{22, basic::green};
constexpr TextStyle end_label{.ink = {220, basic::yellow}, .bold = true};
constexpr TextStyle chalk{.ink = {108, basic::none}};

/// One row of a run.
struct Band {
    Picture picture;
    /// The tiles in it, by their places in the run.
    std::size_t first = 0;
    std::size_t end = 0;
    /// The column of each, and the column after the last.
    std::vector<int> columns;

    int middle() const { return picture.height() / 2; }
};

class TableArtist {
public:
    TableArtist(const dominoes::View& view, const TileMarks& marks, bool is_compact, const Look& look,
                int width)
        : view_(view),
          layout_(dominoes::Layout::of(view)),
          marks_(marks),
          is_compact_(is_compact),
          look_(look),
          right_edge_(width - label_margin) {}

    Picture draw() const {
        std::vector<Band> bands = lay_run(layout_.line, label_margin, layout_.spinner);
        label_end(bands.front(), Arm::left, layout_.line.front());
        label_end(bands.back(), Arm::right, layout_.line.back());
        Picture table;
        for (Band& band : bands) {
            // Past the spinner the main line is the right arm.
            const bool is_left = layout_.spinner && band.first <= *layout_.spinner;
            label_breaks(band, layout_.line.size(), is_left ? Arm::left : Arm::right);
            const bool has_spinner = is_left && *layout_.spinner < band.end;
            const int column = has_spinner ? band.columns[*layout_.spinner - band.first] : 0;
            table.append(has_spinner ? draw_arm(layout_.up, Arm::up, column) : Picture());
            table.append(band.picture);
            table.append(has_spinner ? draw_arm(layout_.down, Arm::down, column) : Picture());
        }
        return table;
    }

private:
    Picture draw_laid(const LaidTile& laid) const {
        const Pose pose = is_double(laid.tile) ? Pose::standing : Pose::lying;
        return draw_tile(laid.first, laid.second, is_compact_ ? Pose::compact : pose,
                         marks_[index_of(laid.tile)], look_);
    }

    std::vector<Band> lay_run(std::span<const LaidTile> run, int column,
                              std::optional<std::size_t> spinner) const {
        std::vector<Band> bands;
        for (std::size_t first = 0; first < run.size(); first = bands.back().end, column = label_margin) {
            Band& band = bands.emplace_back(Band{.first = first, .end = first, .columns = {column}});
            std::vector<Picture> tiles;
            int height = 0;
            for (; band.end < run.size(); ++band.end) {
                Picture tile = draw_laid(run[band.end]);
                // The spinner needs room for the first tile of each arm, which lies where it stands.
                const int needs = band.end == spinner && !is_compact_ ? tile_length : tile.width();
                if (!tiles.empty() && band.columns.back() + needs > right_edge_) {
                    break;
                }
                band.columns.push_back(band.columns.back() + tile.width());
                height = std::max(height, tile.height());
                tiles.push_back(std::move(tile));
            }
            for (std::size_t index = 0; index < tiles.size(); ++index) {
                band.picture.paste(band.columns[index], (height - tiles[index].height()) / 2, tiles[index]);
            }
        }
        return bands;
    }

    /// A compact candidate has no heavy frame, so the letter beside it points at it.
    void label_end(Band& band, Arm arm, const LaidTile& tile) const {
        const std::string letter(1, letter_of(arm));
        const bool points = is_compact_ && marks_[index_of(tile.tile)] == TileMark::candidate;
        if (arm == Arm::left) {
            band.picture.put(0, band.middle(), {letter + (points ? ">" : " "), end_label});
        } else {
            band.picture.put(band.columns.back(), band.middle(), {(points ? "<" : " ") + letter, end_label});
        }
    }

    void label_breaks(Band& band, std::size_t run_length, Arm arm) const {
        const std::string goes_on = look_.choose("…", "~");
        if (band.first > 0) {
            band.picture.put(0, band.middle(), {letter_of(arm) + goes_on, chalk});
        }
        if (band.end < run_length) {
            band.picture.put(band.columns.back(), band.middle(), {goes_on, chalk});
        }
    }

    /// With the row that holds its stroke, on the side of the spinner.
    Picture draw_arm(const std::vector<LaidTile>& run, Arm arm, int column) const {
        const int stroke = column + tile_breadth / 2;
        Picture picture;
        if (run.empty()) {
            if (view_.table().is_open(arm)) {
                picture.put(stroke, 0, {std::string(1, letter_of(arm)), end_label});
            }
            return picture;
        }
        std::vector<Band> bands = lay_run(run, column, std::nullopt);
        label_end(bands.back(), arm, run.back());
        for (Band& band : bands) {
            label_breaks(band, run.size(), arm);
        }
        Picture& joint = bands.front().picture;
        const int length = 1 + (joint.height() - draw_laid(run.front()).height()) / 2;
        if (arm == Arm::down) {
            joint = stack({{TextLine()}, joint}, 0);
        }
        const int top = arm == Arm::down ? 0 : joint.height() + 1 - length;
        for (int row = top; row < top + length; ++row) {
            joint.at(stroke, row) = {look_.choose(U'│', U'|'), chalk};
        }
        // The upper arm wraps upwards, so that its first tile stays next to the spinner.
        if (arm == Arm::up) {
            std::ranges::reverse(bands);
        }
        for (const Band& band : bands) {
            picture.append(band.picture);
        }
        return picture;
    }

    const dominoes::View& view_;
    dominoes::Layout layout_;
    const TileMarks& marks_;
    bool is_compact_;
    const Look& look_;
    int right_edge_;
};

}  // namespace

Picture draw_table(const dominoes::View& view, const TileMarks& marks, bool is_compact, const Look& look,
                   int width) {
    if (view.table().is_empty()) {
        return {TextLine("The table is empty.", chalk)};
    }
    return TableArtist(view, marks, is_compact, look, width).draw();
}

Picture on_cloth(const Picture& table, const Look& look, int rows) {
    if (look.window.is_endless()) {
        return table;
    }
    const int width = std::max(look.window.width, table.width());
    Picture whole(width, std::max(rows, table.height()), {});
    whole.paste((width - table.width()) / 2, (whole.height() - table.height()) / 2, table);
    for (int row = 0; row < whole.height(); ++row) {
        for (int column = 0; column < width; ++column) {
            Colour& ground = whole.at(column, row).style.ground;
            ground = ground.is_set() ? ground : cloth;
        }
    }
    return whole;
}

}  // namespace parlour::terminal
