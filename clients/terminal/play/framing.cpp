#include "clients/terminal/play/framing.hpp"

#include <algorithm>

#include "clients/terminal/kit/phrases.hpp"

namespace parlour::terminal {

Look within_margins(Look look) {
    look.window.width = std::max(look.window.width - (look.window.is_endless() ? 0 : 2), 1);
    return look;
}

Line title_line(const View& view, const Scene& scene, const std::string& players) {
    Line title(view.habits().title, styles::accent);
    for (const std::string& part : {view.subtitle(scene.game), players}) {
        title.add(part.empty() ? "" : scene.look.choose(" · ", " - ") + part, styles::faint);
    }
    return title;
}

std::string describe_company(const Company& company) {
    std::vector<std::string> levels;
    for (const Seat seat : company.bots()) {
        levels.push_back(company[seat].level.text());
    }
    if (levels.empty()) {
        return "hot-seat";
    }
    if (!company.you()) {
        return "bots of level " + series(levels, "and");
    }
    if (std::ranges::count(levels, levels.front()) == std::ssize(levels)) {
        levels.resize(1);
    }
    return fmt::format("you are {}, against level {}", company[*company.you()].side, series(levels, "and"));
}

Picture tell_story(const View& view, const Scene& scene, std::span<const Ply> plies) {
    Picture story;
    for (const Ply& ply : plies) {
        story.add_wrapped({view.narrate(scene, ply), &ply == &plies.back() ? Style{} : styles::faint},
                          scene.width());
    }
    return story;
}

Picture tell_ending(const View& view, const Scene& scene) {
    const std::vector<std::string> sentences = view.ending(scene);
    Picture ending;
    for (const std::string& text : sentences) {
        ending.add_wrapped({text, &text == &sentences.back() ? styles::accent : Style{}}, scene.width());
    }
    return ending;
}

Picture compose(const Frame& frame, const View& view, const Scene& scene) {
    const int height = scene.look.window.height;
    // The story keeps its rows from the first move on, so that the game does not shift as it fills them.
    Picture story = tell_story(view, scene, scene.recent);
    if (story.empty()) {
        story.add_wrapped({frame.greeting, styles::faint}, scene.width());
    }
    story = stack({story, Picture(0, std::max(2 - story.height(), 0), {})}, 0);

    // Under pressure the legend loses its second row, and then the title goes.
    const bool is_crowded = height - frame.foot.height() < 22;
    const Picture keys = legend(frame.keys, scene.width()).rows(0, is_crowded ? 1 : 3);
    const Picture title = Picture{frame.title}.rows(0, height - frame.foot.height() < 20 ? 0 : 1);
    const int rows = height - title.height() - frame.foot.height() - keys.height();
    const Picture body = frame.body(story, rows);

    Picture whole = stack({title, body.last_rows(rows), frame.foot}, height - keys.height());
    if (body.height() > rows || body.width() > scene.width()) {
        whole.put(0, 0, Line(scene.width(), {}));
        whole.put(0, 0, {"The window is too small for all of this.", styles::warning});
    }
    whole.paste(0, std::max(height - keys.height(), 0), keys);
    return whole.indented(1);
}

}  // namespace parlour::terminal
