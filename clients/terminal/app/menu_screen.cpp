#include "clients/terminal/app/menu_screen.hpp"

#include "clients/terminal/kit/dialogs.hpp"

namespace parlour::terminal {

void MenuScreen::show(std::string_view heading, const Picture& list, const TextLine& note,
                      const std::vector<KeyHint>& keys) const {
    const Window window = look().window;
    Picture words;
    words.add_wrapped(note, window.width - 4);
    const TextLine title = TextLine("Parlour", styles::accent)
                               .add(fmt::format("{}{}", look().choose(" · ", " - "), heading), styles::faint);
    context_.screen.show(
        stack({{TextLine(), title}, list, words, legend(keys, window.width - 4)}, window.height).indented(2));
}

Key MenuScreen::read_key(ChoiceList& list) {
    const Key key = context_.keyboard.read_key();
    has_left_ = key.is('q') || key.kind == Key::Kind::eof;
    const Target target =
        key.kind == Key::Kind::click ? context_.screen.frame().target_at(key.column, key.row) : no_target;
    if (target == no_target) {
        return key;
    }
    list.move_to(target);
    return {Key::Kind::enter};
}

std::optional<std::string> MenuScreen::ask(const std::string& prompt) {
    const auto line = ask_line({prompt, styles::accent}, context_.keyboard, context_.screen);
    has_left_ = !line || *line == "q" || *line == "quit";
    return has_left_ ? std::nullopt : line;
}

TextLine form_line(std::string_view label, int label_width, const TextLine& value) {
    return padded(label, label_width).append(value);
}

TextLine between_arrows(const TextLine& value, const Look& look) {
    return TextLine(look.choose("◂ ", "< "), styles::faint)
        .append(value)
        .add(look.choose(" ▸", " >"), styles::faint);
}

}  // namespace parlour::terminal
