#include "tools/match/engines/engine.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {
namespace {

bool leaves_out_variant(const protocol::Reply& reply, std::string_view variant) {
    const auto* const option = std::get_if<protocol::OptionSpec>(&reply);
    return option != nullptr && equal_ignoring_case(option->name, "Variant") && !option->choices.empty() &&
           std::ranges::none_of(option->choices, [variant](const std::string& each) {
               return equal_ignoring_case(each, variant);
           });
}

}  // namespace

Result<Engine> Engine::start(const Entrant& entrant, const Tournament& tournament, EngineContext context) {
    const auto refusal = [&entrant](const Error& cause, std::string_view last_words) {
        return cause.code == errors::halted ? cause
                                            : fail(errors::cannot_start, "engine {} did not start: {}{}",
                                                   entrant.label(), cause.message, last_words);
    };
    const auto rules = tournament.rule_set();
    if (!rules) {
        return rules.error();
    }
    auto conversation = Conversation::open(entrant, context);
    if (!conversation) {
        return refusal(conversation.error(), "");
    }
    Engine engine(entrant, *std::move(conversation));
    auto ready = engine.greet(rules->variant().name);
    if (ready) {
        if (const auto able = engine.check_takes(*rules); !able) {
            return able.error();
        }
        ready = engine.send_options(engine.settings_for(*rules));
    }
    if (!ready) {
        return refusal(ready.error(), engine.conversation_.last_words());
    }
    return engine;
}

Result<void> Engine::greet(std::string_view variant) {
    const std::string hello = to_line(protocol::Hello{adapter_->dialect()});
    if (!entrant_->first_lines.empty()) {
        conversation_.say(entrant_->first_lines);
    }
    conversation_.say(hello);
    for (const Deadline deadline = deadline_for(&HandshakeTimeouts::greeting);;) {
        const auto line = conversation_.hear(deadline);
        if (!line) {
            return line.error().within(fmt::format("waiting for {}ok", hello));
        }
        if (first_word(*line) == hello + "ok") {
            return {};
        }
        const protocol::Reply reply = protocol::parse_reply(*line);
        may_offer_variant_ = may_offer_variant_ && !leaves_out_variant(reply, variant);
        greeting_.note(reply);
    }
}

Result<void> Engine::check_takes(const RuleSet& rules) const {
    if (entrant_->is_told_legal_moves || !adapter_->takes_rule_options()) {
        return {};
    }
    const auto is_left_to_us = [this](std::string_view option) {
        return !entrant_->option(option) && !entrant_->is_started_with(option);
    };
    // An engine with no such option has always been trusted with one of the first variants.
    if (rules.variant().format_version > 1 && is_left_to_us("Variant") &&
        !(advertises("Variant") && may_offer_variant_)) {
        return fail(
            errors::cannot_start,
            "engine {} does not offer the Variant {}; if it plays it, name it with option.Variant=, and "
            "if it needs no rules, give it legal=on",
            entrant_->label(), rules.variant().name);
    }
    if (!rules.house_rules().empty() && is_left_to_us("Rules") && !advertises("Rules")) {
        return fail(
            errors::cannot_start,
            "engine {} has no Rules option, so it cannot be told {}; if it needs no rules, give it legal=on",
            entrant_->label(), rules.house_rules());
    }
    return {};
}

std::vector<EngineOption> Engine::settings_for(const RuleSet& rules) const {
    std::vector<EngineOption> settings{{"Game", std::string(rules.game().name)},
                                       {"Variant", std::string(rules.variant().name)}};
    // House rules that it was started with must give way to the match's, even if those are none.
    const auto* const option = greeting_.find_option("Rules");
    const bool has_own =
        option != nullptr && !option->default_value.empty() && option->default_value != "<empty>";
    if (has_own || !rules.house_rules().empty()) {
        settings.push_back({"Rules", rules.house_rules()});
    }
    for (const SettingType& setting : rules.game().declaration.settings) {
        if (!setting.option.empty()) {
            settings.push_back({std::string(setting.option), rules.word(setting.key)});
        }
    }
    if (table_path() != option_value(table_path_option)) {
        settings.push_back({std::string(table_path_option), ""});
    }
    std::erase_if(settings, [this](const EngineOption& setting) { return !advertises(setting.name); });
    std::ranges::copy(adapter_->presets(rules), std::back_inserter(settings));
    std::ranges::copy(entrant_->options, std::back_inserter(settings));
    return settings;
}

Result<void> Engine::send_options(const std::vector<EngineOption>& options) {
    for (const auto& [name, value] : options) {
        const auto* const option = greeting_.find_option(name);
        const bool is_button = option != nullptr && option->type == protocol::OptionSpec::Type::button;
        if (!is_button || value != "false") {
            conversation_.tell(protocol::SetOption{name, is_button ? std::nullopt : std::optional(value)});
        }
    }
    conversation_.tell(protocol::Word::isready);
    for (const Deadline deadline = deadline_for(&HandshakeTimeouts::options);;) {
        const auto line = conversation_.hear(deadline);
        if (!line) {
            return line.error().within("waiting for readyok");
        }
        if (is_complaint(*line)) {
            return fail(errors::bad_value, "it refused an option");
        }
        if (first_word(*line) == "readyok") {
            return {};
        }
    }
}

Result<void> Engine::new_game(Seat seat, const std::string& seed) {
    if (advertises("Seed") && !entrant_->option("Seed")) {
        conversation_.tell(protocol::SetOption{"Seed", seed});
    }
    conversation_.tell(protocol::NewGame{adapter_->dialect()});
    adapter_->take_seat(conversation_, seat);
    conversation_.tell(protocol::Word::isready);
    return conversation_.await("readyok", deadline_for(&HandshakeTimeouts::new_game));
}

Result<Answer> Engine::ask(Question question) {
    question.go.dialect = adapter_->dialect();
    if (entrant_->is_told_legal_moves) {
        question.go.search_moves = join(question.game.legal_moves());
    }
    auto answer = adapter_->ask(conversation_, question);
    if (answer && entrant_->scores_for_first_seat && question.game.turn() != Seat::p1) {
        answer->search.scale_score(-1);
    }
    return answer;
}

bool Engine::is_at_full_strength() const {
    return option_value("Level") == "0" && option_value("Skill").value_or("-1") == "-1" &&
           equal_ignoring_case(option_value("UCI_LimitStrength").value_or("false"), "false");
}

std::optional<std::string> Engine::option_value(std::string_view name) const {
    if (auto given = entrant_->option(name)) {
        return given;
    }
    const auto* const option = greeting_.find_option(name);
    return option != nullptr ? std::optional(option->default_value) : std::nullopt;
}

std::optional<std::string> Engine::table_path() const {
    // Tables that merely lie in the default folder would change the games without a trace in the command.
    const bool is_named = entrant_->option(table_path_option) || entrant_->is_started_with(table_path_option);
    return is_named || !advertises(table_path_option) ? option_value(table_path_option) : "";
}

}  // namespace parlour::match
