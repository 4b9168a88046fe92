#include "tools/match/engines/engine.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::match {

Result<Engine> Engine::start(const Entrant& entrant, const Tournament& tournament, EngineContext context) {
    const auto refusal = [&entrant](const Error& cause, std::string_view last_words) {
        return cause.code == errors::halted ? cause
                                            : fail(errors::cannot_start, "engine {} did not start: {}{}",
                                                   entrant.label(), cause.message, last_words);
    };
    auto conversation = Conversation::open(entrant, context);
    if (!conversation) {
        return refusal(conversation.error(), "");
    }
    Engine engine(entrant, *std::move(conversation));
    auto ready = engine.greet();
    if (ready) {
        ready = engine.configure(tournament);
    }
    if (!ready) {
        return refusal(ready.error(), engine.conversation_.last_words());
    }
    return engine;
}

Result<void> Engine::greet() {
    const std::string hello = to_line(protocol::Hello{adapter_->dialect()});
    conversation_.say(hello);
    for (const Deadline deadline = patience();;) {
        const auto line = conversation_.hear(deadline);
        if (!line) {
            return line.error().within(fmt::format("waiting for {}ok", hello));
        }
        if (first_word(*line) == hello + "ok") {
            return {};
        }
        greeting_.note(protocol::parse_reply(*line));
    }
}

std::vector<Setting> Engine::settings_for(const Tournament& tournament) const {
    const Rules& rules = tournament.rules;
    std::vector<Setting> settings{{"Game", tournament.game}};
    if (rules.variant) {
        settings.push_back({"Variant", *rules.variant});
    }
    if (rules.repetitions) {
        settings.push_back({"Repetitions", std::to_string(*rules.repetitions)});
    }
    std::erase_if(settings, [this](const Setting& setting) { return !advertises(setting.name); });
    std::ranges::copy(adapter_->presets(rules), std::back_inserter(settings));
    std::ranges::copy(entrant_->options, std::back_inserter(settings));
    return settings;
}

Result<void> Engine::configure(const Tournament& tournament) {
    for (const auto& [name, value] : settings_for(tournament)) {
        const auto* const option = greeting_.find_option(name);
        const bool is_button = option != nullptr && option->type == protocol::OptionSpec::Type::button;
        conversation_.tell(protocol::SetOption{name, is_button ? std::nullopt : std::optional(value)});
    }
    conversation_.tell(protocol::Word::isready);
    for (const Deadline deadline = patience();;) {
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
    return conversation_.await("readyok", patience());
}

Result<Answer> Engine::ask(Question question) {
    question.go.dialect = adapter_->dialect();
    if (entrant_->is_told_legal_moves) {
        question.go.search_moves = join(question.game.legal_moves());
    }
    return adapter_->ask(conversation_, question);
}

bool Engine::is_at_full_strength() const {
    const auto value = [this](std::string_view name, const std::string& otherwise) {
        const auto* const option = greeting_.find_option(name);
        return to_lower(
            entrant_->option(name).value_or(option != nullptr ? option->default_value : otherwise));
    };
    return value("Level", "none") == "0" && value("Skill", "-1") == "-1" &&
           value("UCI_LimitStrength", "false") == "false";
}

}  // namespace parlour::match
