#include "clients/terminal/screens/commands.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/words/narration.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/terminal/screens/framing.hpp"
#include "clients/terminal/screens/typed_moves.hpp"
#include "system/output.hpp"

namespace parlour::terminal {
namespace {

/// A word that can be typed.
struct TypedCommand {
    std::string_view name;
    /// Empty for none; in brackets if it may be left out.
    std::string_view argument;
    std::string_view help;
    std::function<void(GameUi& ui, std::string_view argument)> run;
};

Picture rules_text(GameUi& ui) {
    const RuleSet rules = core::rules_of(ui.session().type(), ui.game());
    const int width = ui.scene().width();
    Picture text;
    text.add_wrapped({core::name_rules(rules), styles::strong}, width);
    for (const std::string& paragraph : ui.session().traits().explain(rules)) {
        text.add_wrapped(paragraph, width);
        text.add({});
    }
    return text;
}

void say_rules(GameUi& ui, std::string_view /*argument*/) {
    const std::string settings = core::rules_of(ui.session().type(), ui.game()).all_settings();
    Picture text = rules_text(ui);
    text.add_wrapped({"Settings: " + core::spaced_settings(settings), styles::faint}, ui.scene().width());
    ui.say(text);
}

void say_help(GameUi& ui, std::string_view /*argument*/) {
    ui.say(help_text(ui));
}

void say_moves(GameUi& ui, std::string_view /*argument*/) {
    std::vector<TextLine> items;
    int widest = 0;
    const Scene scene = ui.scene();
    for (const auto& [move, effect] : scene.state.choices) {
        items.push_back(
            TextLine(fmt::format("{:3}. ", items.size() + 1), styles::faint).add(move, styles::strong));
        widest = std::max(widest, items.back().add(effect.empty() ? "" : "  " + effect).width());
    }
    for (TextLine& item : items) {
        item.at(widest);
    }
    ui.say(flow(items, ui.scene().width(), 0));
}

void say_history(GameUi& ui, std::string_view /*argument*/) {
    ui.say(ui.game().moves().empty() ? Picture{"No move has been played."} : ui.view().history(ui.scene()));
}

void save_game(GameUi& ui, std::string_view file) {
    const std::string path = typed_path(file);
    if (is_standard_output(path)) {
        ui.screen().print_verbatim(ui.session().record_text());
        ui.say(ui.requests().is_picking ? Picture{"Printed. You will see it when you leave the game."}
                                        : Picture());
    } else if (const auto saved = core::save_record(path, ui.session().record_text()); !saved) {
        ui.say(saved.error().within("not saved"));
    } else {
        ui.say(fmt::format("Saved to {}.", file));
    }
}

void load_game(GameUi& ui, std::string_view file) {
    const auto record = core::open_record(typed_path(file), &ui.session().type());
    if (!record) {
        ui.say(record.error().within("not loaded"));
        return;
    }
    ui.session().load(*record);
    ui.cover();
    ui.say(fmt::format("Loaded {}.", file));
}

void change_level(GameUi& ui, std::string_view text) {
    if (!text.empty()) {
        const auto level = core::Level::parse(text);
        if (const auto set = level ? ui.session().set_level(*level) : level.error(); !set) {
            ui.say(set.error());
            return;
        }
    }
    ui.say(core::describe_levels(ui.seats()));
    if (ui.session().engines().lacks_levels()) {
        ui.say("But this engine has no levels.");
    }
}

void toggle(GameUi& ui, bool Look::*setting, std::string_view name) {
    Look look = ui.screen().look();
    look.*setting = !(look.*setting);
    ui.screen().set_look(look);
    ui.requests().wants_board = true;
    ui.say(fmt::format("{}: {}.", name, look.*setting ? "on" : "off"));
}

/// At one keyboard, whoever types the answer speaks for the seat that was offered the draw.
template <bool Accepts>
void answer_draw(GameUi& ui, std::string_view /*argument*/) {
    const Seat offerer = ui.game().draw_offer().value_or(opponent_of(ui.game().turn()));
    ui.report(ui.session().answer_draw(opponent_of(offerer), Accepts));
}

/// A command that is an action of the seat to move.
template <auto Action>
void act(GameUi& ui, std::string_view /*argument*/) {
    ui.report((ui.session().*Action)(ui.game().turn()));
}

void start_picking(GameUi& ui, std::string_view /*argument*/) {
    ui.requests().is_picking = ui.screen().abilities().can_pick();
    if (!ui.requests().is_picking) {
        ui.say("Keys cannot be read one at a time here, so moves are typed.");
    }
}

void start_typing(GameUi& ui, std::string_view /*argument*/) {
    ui.requests().wants_board = std::exchange(ui.requests().is_picking, false);
    ui.say(ui.screen().abilities().can_pick() ? "Type your moves. `pick` goes back to the keys."
                                              : "Type your moves.");
}

/// Those that only some games, or only games with clocks, have.
std::vector<TypedCommand> optional_commands(const GameUi& ui) {
    using Text = std::string_view;
    std::vector<TypedCommand> commands;
    if (ui.game().position()) {
        commands.push_back({"position", "", "print the position, for --position",
                            [](GameUi& each, Text) { each.say(*each.game().position()); }});
    }
    if (!ui.session().times().empty()) {
        commands.push_back({"clock", "", "show the clocks", [](GameUi& each, Text) {
                                each.say(clock_row(each.scene(), each.session().times()));
                            }});
    }
    if (ui.game().allows_draw_offers()) {
        commands.insert(commands.end(), {{"draw", "", "offer a draw", act<&core::GameSession::offer_draw>},
                                         {"accept", "", "accept a draw", answer_draw<true>},
                                         {"decline", "", "decline one", answer_draw<false>}});
    }
    for (const ViewCommand& own : ui.view().commands()) {
        commands.push_back({own.name, "", own.help, [own](GameUi& each, Text) {
                                if (own.show != nullptr) {
                                    each.say(own.show(each.scene()));
                                } else {
                                    toggle(each, own.setting, own.setting_name);
                                }
                            }});
    }
    return commands;
}

std::vector<TypedCommand> commands_of(const GameUi& game_ui) {
    using Text = std::string_view;
    std::vector<TypedCommand> commands{
        {"help", "", "this text", say_help},
        {"rules", "", "the rules in force, with every setting", say_rules},
        {"moves", "", "list the legal moves, each with its number", say_moves},
        {"hint", "", "ask what the engine would play at full strength, and why",
         act<&core::GameSession::ask_hint>},
        {"board", "", "draw the game again", [](GameUi& ui, Text) { ui.requests().wants_board = true; }},
        {"history", "", "list the moves so far", say_history},
        {"undo", "", "go back to your previous turn",
         [](GameUi& ui, Text) { ui.report(ui.session().undo(), "Taken back."); }},
        {"redo", "", "go forward again",
         [](GameUi& ui, Text) { ui.report(ui.session().redo(), "Played again."); }},
        {"save", "FILE", "write the game to a file", save_game},
        {"load", "FILE", "go on from a file", load_game},
        {"level", "[LEVEL]", "show or set the bots' strength: 1 to 5, max, a rating or auto", change_level},
        {"pick", "", "choose moves with the keys", start_picking},
        {"type", "", "type them", start_typing},
        {"ascii", "", "switch plain ASCII on or off",
         [](GameUi& ui, Text) { toggle(ui, &Look::ascii, "ASCII"); }},
        {"colour", "", "switch colour on or off",
         [](GameUi& ui, Text) { toggle(ui, &Look::colour, "Colour"); }},
    };
    std::ranges::copy(optional_commands(game_ui), std::back_inserter(commands));
    commands.push_back({"resign", "", "give up the game", act<&core::GameSession::resign>});
    commands.push_back({"quit", "", "leave; --resume brings the game back",
                        [](GameUi& ui, Text) { ui.requests().wants_to_quit = true; }});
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

std::string typed_path(std::string_view text) {
    if (text.size() > 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
        return std::string(text.substr(1, text.size() - 2));
    }
    const char* const home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    return text.starts_with("~/") && home != nullptr ? home + std::string(text.substr(1)) : std::string(text);
}

void obey(GameUi& ui, std::string_view line) {
    const auto half_move = std::exchange(ui.requests().half_move, std::nullopt);
    line = trim(line);
    if (line.empty()) {
        return;
    }
    const std::string_view word = first_word(line);
    const std::string_view argument = trim(line.substr(word.size()));
    const std::vector<TypedCommand> commands = commands_of(ui);
    const auto command = std::ranges::find(commands, command_name(word), &TypedCommand::name);
    if (command == commands.end()) {
        std::vector<std::string_view> names;
        std::ranges::transform(commands, std::back_inserter(names), &TypedCommand::name);
        play_typed(ui, line, half_move, names);
    } else if (command->argument.empty() && !argument.empty()) {
        ui.say(TextLine(fmt::format("`{}` takes nothing after it.", command->name), styles::warning));
    } else if (!command->argument.empty() && !command->argument.starts_with('[') && argument.empty()) {
        ui.say(TextLine(fmt::format("Type `{} {}`.", command->name, command->argument), styles::warning));
    } else {
        command->run(ui, argument);
    }
}

bool works_after_game(std::string_view line) {
    constexpr std::array<std::string_view, 4> names{"undo", "history", "position", "save"};
    return std::ranges::count(names, command_name(first_word(line))) > 0;
}

bool obey_after_game(GameUi& ui, std::string_view line) {
    if (works_after_game(line)) {
        obey(ui, line);
    }
    return works_after_game(line);
}

Picture help_text(GameUi& ui) {
    const GameView& view = ui.view();
    const Scene scene = ui.scene();
    const bool is_picking = ui.requests().is_picking;
    Picture text = rules_text(ui);
    text.add_wrapped(fmt::format("Marks: {}", view.marks()), scene.width());
    text.add({});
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
    std::vector<KeyHint> entries{{"a move", std::string(view.conventions().example)},
                                 {"a number, or #12", "that entry of `moves`"}};
    for (const TypedCommand& command : commands_of(ui)) {
        entries.push_back({fmt::format("{} {}", command.name, command.argument), std::string(command.help)});
    }
    text.add({is_picking ? "Commands, typed after :" : "What to type", styles::strong});
    text.append(glossary(entries, scene.width()));
    return text;
}

}  // namespace parlour::terminal
