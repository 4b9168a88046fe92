#include "clients/terminal/play/commands.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "clients/terminal/kit/phrases.hpp"
#include "clients/terminal/play/record_files.hpp"
#include "clients/terminal/play/typed_moves.hpp"

namespace parlour::terminal {
namespace {

/// As a shell would read it, for those who type it as they would there.
std::string typed_path(std::string_view text) {
    if (text.size() > 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
        return std::string(text.substr(1, text.size() - 2));
    }
    const char* const home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    return text.starts_with("~/") && home != nullptr ? home + std::string(text.substr(1)) : std::string(text);
}

void say_help(Sitting& sitting, std::string_view /*argument*/) {
    sitting.say(help_text(sitting.view(), sitting.scene(), sitting.requests().is_picking));
}

void say_moves(Sitting& sitting, std::string_view /*argument*/) {
    std::vector<Line> items;
    int widest = 0;
    for (const std::string& move : sitting.game().legal_moves()) {
        const std::string effect = sitting.view().describe(sitting.game(), move);
        items.push_back(
            Line(fmt::format("{:3}. ", items.size() + 1), styles::faint).add(move, styles::strong));
        widest = std::max(widest, items.back().add(effect.empty() ? "" : "  " + effect).width());
    }
    for (Line& item : items) {
        item.at(widest);
    }
    sitting.say(flow(items, sitting.scene().width(), 0));
}

void say_hint(Sitting& sitting, std::string_view /*argument*/) {
    const Referee& game = sitting.game();
    const auto opinion = sitting.engines().hint(game);
    if (!opinion) {
        sitting.say(opinion.error().within("there is no hint"));
        return;
    }
    const std::string effect = sitting.view().describe(game, opinion->move);
    sitting.say(Line("Hint: ", styles::accent)
                    .add(opinion->move, styles::strong)
                    .add(effect.empty() ? "." : " (" + effect + ")."));
    sitting.requests().suggestion = opinion->move;
}

void say_history(Sitting& sitting, std::string_view /*argument*/) {
    sitting.say(sitting.game().moves().empty() ? Picture{"No move has been played."}
                                               : sitting.view().history(sitting.scene()));
}

void save_game(Sitting& sitting, std::string_view file) {
    if (file == "-") {
        sitting.screen().print_verbatim(sitting.record_text());
    } else if (const auto saved = save_record(typed_path(file), sitting.game(), sitting.record_text());
               !saved) {
        sitting.say(saved.error().within("not saved"));
    } else {
        sitting.say(fmt::format("Saved to {}.", file));
    }
}

void load_game(Sitting& sitting, std::string_view file) {
    if (const auto loaded = sitting.load(typed_path(file)); !loaded) {
        sitting.say(loaded.error().within("not loaded"));
    } else {
        sitting.say(fmt::format("Loaded {}.", file));
    }
}

void change_level(Sitting& sitting, std::string_view text) {
    if (!text.empty()) {
        const auto level = Level::parse(text);
        if (!level) {
            sitting.say(level.error());
            return;
        }
        sitting.set_level(*level);
    }
    const Company& company = sitting.company();
    std::vector<std::string> levels;
    for (const Seat seat : company.bots().empty() ? std::vector{Seat::p1} : company.bots()) {
        levels.push_back(company[seat].level.text());
    }
    const bool are_alike = std::ranges::count(levels, levels.front()) == std::ssize(levels);
    sitting.say(are_alike ? fmt::format("The level is {}.", levels.front())
                          : fmt::format("The levels are {}.", series(levels, "and")));
    if (sitting.engines().lacks_levels()) {
        sitting.say("But this engine has no levels.");
    }
}

void start_picking(Sitting& sitting, std::string_view /*argument*/) {
    sitting.requests().is_picking = sitting.screen().abilities().can_pick();
    if (!sitting.requests().is_picking) {
        sitting.say("Keys cannot be read one at a time here, so moves are typed.");
    }
}

void start_typing(Sitting& sitting, std::string_view /*argument*/) {
    sitting.requests().wants_board = std::exchange(sitting.requests().is_picking, false);
    sitting.say(sitting.screen().abilities().can_pick() ? "Type your moves. `pick` goes back to the keys."
                                                        : "Type your moves.");
}

void resign_game(Sitting& sitting, std::string_view /*argument*/) {
    sitting.amend([](Referee& game) { return game.resign(game.turn()); });
}

std::vector<Command> commands_of(const View& view) {
    using Text = std::string_view;
    std::vector<Command> commands{
        {"help", "", "this text", say_help},
        {"moves", "", "list the legal moves, each with its number", say_moves},
        {"hint", "", "ask what the engine would play at full strength", say_hint},
        {"board", "", "draw the game again",
         [](Sitting& sitting, Text) { sitting.requests().wants_board = true; }},
        {"history", "", "list the moves so far", say_history},
        {"undo", "", "go back to your previous turn", [](Sitting& sitting, Text) { sitting.undo(); }},
        {"redo", "", "go forward again", [](Sitting& sitting, Text) { sitting.redo(); }},
        {"save", "FILE", "write the game to a file", save_game},
        {"load", "FILE", "go on from a file", load_game},
        {"level", "[1..5|max]", "show or set the bots' strength", change_level},
        {"pick", "", "choose moves with the keys", start_picking},
        {"type", "", "type them", start_typing},
        {"ascii", "", "switch plain ASCII on or off",
         [](Sitting& sitting, Text) { sitting.toggle(&Look::ascii, "ASCII"); }},
        {"colour", "", "switch colour on or off",
         [](Sitting& sitting, Text) { sitting.toggle(&Look::colour, "Colour"); }},
    };
    std::ranges::copy(view.commands(), std::back_inserter(commands));
    commands.push_back({"resign", "", "give up the game", resign_game});
    commands.push_back({"quit", "", "leave; --resume brings the game back",
                        [](Sitting& sitting, Text) { sitting.requests().wants_to_quit = true; }});
    return commands;
}

/// None of these is a move in any game.
std::string command_name(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> short_forms{
        {{"q", "quit"}, {"exit", "quit"}, {"h", "help"}, {"?", "help"}, {"color", "colour"}}};
    const std::string name = to_lower(word);
    const auto* const found =
        std::ranges::find(short_forms, name, [](const auto& form) { return form.first; });
    return found == short_forms.end() ? name : std::string(found->second);
}

}  // namespace

void obey(Sitting& sitting, std::string_view line) {
    const auto half_move = std::exchange(sitting.requests().half_move, std::nullopt);
    line = trim(line);
    if (line.empty()) {
        return;
    }
    const std::string_view word = first_word(line);
    const std::string_view argument = trim(line.substr(word.size()));
    const std::vector<Command> commands = commands_of(sitting.view());
    const auto command = std::ranges::find(commands, command_name(word), &Command::name);
    if (command == commands.end()) {
        play_typed(sitting, line, half_move, commands);
    } else if (command->argument.empty() && !argument.empty()) {
        sitting.say(Line(fmt::format("`{}` takes nothing after it.", command->name), styles::warning));
    } else if (!command->argument.empty() && !command->argument.starts_with('[') && argument.empty()) {
        sitting.say(Line(fmt::format("Type `{} {}`.", command->name, command->argument), styles::warning));
    } else {
        command->run(sitting, argument);
    }
}

Picture help_text(const View& view, const Scene& scene, bool is_picking) {
    Picture text;
    for (const std::string& paragraph : view.rules(scene.game)) {
        text.add_wrapped(paragraph, scene.width());
        text.add({});
    }
    if (is_picking) {
        std::vector<KeyHint> keys = view.keys();
        keys.insert(keys.end(), {{"h", "put the cursor on the move that the engine likes best"},
                                 {"u, r", "undo, redo"},
                                 {"i", "show or hide the engine's analysis"},
                                 {":", "type one command or move"},
                                 {"t", "type from now on"},
                                 {"q", "quit"}});
        text.add({"Keys", styles::strong});
        text.append(glossary(keys, scene.width()));
        text.add({});
    }
    std::vector<KeyHint> entries{{"a move", std::string(view.habits().example)},
                                 {"a number, or #12", "that entry of `moves`"}};
    for (const Command& command : commands_of(view)) {
        entries.push_back({fmt::format("{} {}", command.name, command.argument), std::string(command.help)});
    }
    text.add({is_picking ? "Commands, typed after :" : "What to type", styles::strong});
    text.append(glossary(entries, scene.width()));
    return text;
}

}  // namespace parlour::terminal
