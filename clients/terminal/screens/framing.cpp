#include "clients/terminal/screens/framing.hpp"

#include <algorithm>

#include "clients/core/words/rule_words.hpp"

namespace parlour::terminal {

Look within_margins(Look look) {
    look.window.width = std::max(look.window.width - (look.window.is_endless() ? 0 : 2), 1);
    return look;
}

TextLine title_line(const GameView& view, const Scene& scene, const std::string& players) {
    TextLine title(view.traits().title, styles::accent);
    for (const std::string& part : {core::subtitle_of(core::rules_of(view.type(), scene.game)), players}) {
        title.add(part.empty() ? "" : scene.look.choose(" · ", " - ") + part, styles::faint);
    }
    return title;
}

Picture tell_story(const Scene& scene, std::size_t most) {
    const std::vector<std::string>& told = scene.state.story;
    Picture story;
    for (const std::string& text : std::span(told).last(std::min(most, told.size()))) {
        story.add_wrapped({text, &text == &told.back() ? TextStyle{} : styles::faint}, scene.width());
    }
    return story;
}

Picture tell_ending(const Scene& scene) {
    const std::vector<std::string>& sentences = scene.state.ending;
    Picture ending;
    for (const std::string& text : sentences) {
        ending.add_wrapped({text, &text == &sentences.back() ? styles::accent : TextStyle{}}, scene.width());
    }
    return ending;
}

Picture clock_row(const Scene& scene, std::span<const core::Milliseconds> times) {
    constexpr std::chrono::seconds low_time{10};
    std::vector<TextLine> clocks;
    for (const core::Milliseconds time : times) {
        const Seat seat = seat_at(clocks.size());
        const bool is_to_move = seat == scene.game.turn() && !scene.game.outcome();
        TextLine clock(is_to_move ? scene.look.choose("▸ ", "> ") : "  ", styles::accent);
        clock.add(scene.seats.name(seat) + " ", is_to_move ? styles::accent : TextStyle{});
        clocks.push_back(
            clock.add(core::clock_face(time), time <= low_time ? styles::warning : styles::strong));
    }
    return clocks.empty() ? Picture() : flow(clocks, scene.width(), 2);
}

Picture compose(const Frame& frame, const Scene& scene) {
    const int height = scene.look.window.height;
    // The story keeps its rows from the first move on, so that the game does not shift as it fills them.
    Picture story = tell_story(scene);
    if (story.empty()) {
        story.add_wrapped({frame.greeting, styles::faint}, scene.width());
    }
    story = stack({story, Picture(0, std::max(2 - story.height(), 0), {})}, 0);

    // Under pressure the legend loses its second row, and then the title goes.
    const bool is_crowded = height - frame.foot.height() < 22 && !frame.keeps_legend;
    const Picture keys = legend(frame.keys, scene.width()).rows(0, is_crowded ? 1 : 3);
    const Picture title = Picture{frame.title}.rows(0, height - frame.foot.height() < 20 ? 0 : 1);
    const int rows = height - title.height() - frame.foot.height() - keys.height();
    const Picture body = frame.body(story, rows);

    Picture whole = stack({title, body.last_rows(rows), frame.foot}, height - keys.height());
    if (body.height() > rows || body.width() > scene.width()) {
        whole.put(0, 0, TextLine(scene.width(), {}));
        whole.put(0, 0, {"The window is too small for all of this.", styles::warning});
    }
    whole.paste(0, std::max(height - keys.height(), 0), keys);
    return whole.indented(1);
}

}  // namespace parlour::terminal
