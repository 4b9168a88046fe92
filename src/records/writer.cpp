#include "records/writer.hpp"

#include "records/ending.hpp"
#include "records/movetext_writer.hpp"
#include "records/record_format.hpp"
#include "records/setup_tags.hpp"
#include "records/tag_pair.hpp"

namespace parlour::records {
namespace {

Tags tags_of(const RecordFormat& format, const Referee& game, const Details& details, RecordLayout layout) {
    Tags tags = roster_placeholders();
    for (std::size_t index = 0; index < static_cast<std::size_t>(game.seats()); ++index) {
        const bool is_known = index < details.players.size() && !details.players[index].empty();
        tags.set(player_tag(format, layout, game.seats(), seat_at(index)),
                 is_known ? details.players[index] : "?");
    }
    const auto outcome = game.outcome() ? game.outcome() : details.stated;
    tags.set("Result", pgn_result(outcome));
    const RuleSet rules = *RuleSet::of(format.type(), game.setup().rules);
    write_setup(rules, game.setup(), tags);
    format.write_tags(game, layout, tags);
    if (outcome) {
        write_ending(game, *outcome, tags);
    }
    for (const Tag& tag : details.tags) {
        const std::string name = tag_name(tag.name);
        if (rules.format_version() > 1 && equal_ignoring_case(name, rules_tag)) {
            // In this version it would be read as house rules.
            tags.set("RulesNote", tag.value);
        } else if (!is_reserved(format, name)) {
            tags.set(name, tag.value);
        }
    }
    return tags;
}

}  // namespace

std::string write_record(const GameType& type, const Referee& game, const Details& details,
                         RecordLayout layout) {
    const RecordFormat& format = format_of(type);
    const Tags tags = tags_of(format, game, details, layout);
    std::string text;
    for (const Tag& tag : tags) {
        text.append(to_text(tag)) += '\n';
    }
    Fragments fragments = format.movetext(game, details.annotations, layout);
    fragments.push_back(*tags.find("Result"));
    return fmt::format("{}\n{}\n\n", text, wrapped(fragments));
}

std::string_view file_extension(const GameType& type) {
    return format_of(type).extension();
}

}  // namespace parlour::records
