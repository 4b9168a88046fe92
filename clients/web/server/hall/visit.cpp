#include "clients/web/server/hall/visit.hpp"

#include "clients/core/saves/rating.hpp"
#include "clients/core/saves/record_files.hpp"
#include "clients/core/saves/seating.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/coach/lesson_board.hpp"
#include "clients/web/server/coach/puzzle_board.hpp"
#include "clients/web/server/coach/study.hpp"
#include "clients/web/server/messages/game_views.hpp"
#include "clients/web/server/tables/table_screen.hpp"
#include "protocol/link/token.hpp"

namespace parlour::web {
namespace {

Result<Json> table_answer(const Result<std::shared_ptr<Table>>& table) {
    return table ? Result(Json{{"table", (*table)->file().id}}) : table.error();
}

Result<Json> describe_rules(const Request& request) {
    const auto record = record_for(request);
    if (!record) {
        return record.error();
    }
    const GameType& type = *record->type;
    const RuleSet rules = core::rules_of(type, *record->game);
    Json settings = Json::object();
    for (const SettingType& setting : type.declaration.settings) {
        settings[std::string(setting.key)] = {{"value", rules.word(setting.key)},
                                              {"most", rules.most(setting)}};
    }
    const core::Seats seats = core::board_seats(type, *record->game);
    return Json{{"about", about_json(rules)},
                {"seats", players_json(seats)},
                {"teams", rules.teams()},
                {"settings", settings},
                {"ratings", {core::Level::lowest_rating, core::top_rating(rules)}},
                {"board", board_json(type, {record->game->clone()}, seats, std::nullopt, false)}};
}

Result<void> check_one_source(const Request& request) {
    const bool has_rules =
        request.variant || request.players || request.teams || !request.rules.empty() || request.position;
    const std::array sources{request.file.has_value(), !request.saved.empty(), !request.table.empty(),
                             !request.game.empty()};
    if (std::ranges::count(sources, true) != 1 || (has_rules && request.game.empty()) ||
        (request.number && !request.file) || (!request.key.empty() && request.table.empty())) {
        return fail(
            errors::bad_message,
            "analyse takes one of: a file, with any number; saved; table, with any key; or game, with "
            "its rules");
    }
    return {};
}

}  // namespace

Result<Json> Visit::obey(const Request& request) {
    if (request.verb == Verb::ping) {
        return done();
    }
    if ((request.verb == Verb::hello) == visitor_.has_value()) {
        return fail(errors::not_allowed, "a connection begins with hello, and has it only once");
    }
    switch (request.verb) {
    case Verb::hello:
        return greet(request);
    case Verb::rules:
        return describe_rules(request);
    case Verb::start:
        return start(record_for(request), request);
    case Verb::invitation:
    case Verb::join:
        return answer_invitation(request);
    case Verb::games:
        return library().list(request.unfinished);
    case Verb::resume:
        return table_answer(library().resume(request));
    case Verb::export_game:
        return library().download(request.saved);
    case Verb::erase:
        return done(library().erase(request));
    default:
        break;
    }
    if (const auto* const study = dynamic_cast<const Study*>(activity_.get());
        study != nullptr && request.verb == Verb::play_on) {
        return start(study->continuation(), request);
    }
    if (request.verb > Verb::leave) {
        return activity_ ? activity_->obey(request) : out_of_place(request);
    }
    auto opened = open(request);
    if (!opened) {
        return opened.error();
    }
    activity_ = *std::move(opened);
    activity_id_ = request.id;
    shown_version_.reset();
    return done();
}

std::optional<Json> Visit::take_news() {
    if (!activity_ || std::exchange(shown_version_, activity_->version()) == activity_->version()) {
        return std::nullopt;
    }
    return Json{{"type", "view"}, {"id", activity_id_}, {"view", activity_->view()}};
}

Json Visit::greet(const Request& request) {
    visitor_ = {request.visitor.empty() ? fresh_token() : request.visitor,
                !site_.owner_token || protocol::is_same_token(request.owner, *site_.owner_token)};
    return {{"visitor", visitor_->token},
            {"owner", visitor_->is_owner},
            {"private", !site_.owner_token},
            {"games", page_catalogue()}};
}

Result<Json> Visit::start(Result<records::Record> record, const Request& request) {
    auto plan = record ? table_for(*std::move(record), request, *visitor_) : record.error();
    if (plan && request.verb == Verb::play_on && plan->file.is_shared() && plan->record.type->has_deals) {
        return fail(errors::not_allowed, "you have seen every hand of this deal, so no friend can join it");
    }
    return plan ? table_answer(tables_.create(*std::move(plan))) : plan.error();
}

Result<Json> Visit::answer_invitation(const Request& request) {
    const auto table = tables_.find(request.table);
    if (!table) {
        return table.error();
    }
    const auto invited = (*table)->place_with_key(request.key);
    if (invited && request.verb == Verb::invitation) {
        return Json{{"invitation", invitation_json(**table, *invited)}};
    }
    if (const auto taken = invited ? (*table)->take_place(*invited, *visitor_, request.name) : Result<void>();
        !taken) {
        return taken.error();
    }
    // A link that has been used still leads its own user back.
    const auto place = invited ? *invited : (*table)->place_of(*visitor_);
    return place ? Result(Json{{"place", *place}}) : place.error();
}

Result<std::unique_ptr<Activity>> Visit::open(const Request& request) const {
    switch (request.verb) {
    case Verb::leave:
        return std::unique_ptr<Activity>();
    case Verb::analyse:
        return open_study(request);
    case Verb::puzzle:
        return PuzzleBoard::open(request, library().saved(), tables_.services().engine);
    case Verb::lesson: {
        const auto type = find_game(request.game);
        if (!type) {
            return type.error();
        }
        return {std::make_unique<LessonBoard>(**type, request.number.value_or(1))};
    }
    default:
        const auto table = tables_.find(request.table);
        const auto place = table ? admit(**table, request) : table.error();
        if (!place) {
            return place.error();
        }
        return {std::make_unique<TableScreen>(tables_, *table, *place, site_.base_url)};
    }
}

Result<std::optional<Table::PlaceId>> Visit::admit(const Table& table, const Request& request) const {
    if (request.key.empty()) {
        const auto place = table.place_of(*visitor_, request.place);
        return place ? Result(std::optional(*place)) : place.error();
    }
    if (!protocol::is_same_token(request.key, table.file().watch_key)) {
        return fail(errors::not_allowed, "that is not this table's link to watch");
    }
    return {std::nullopt};
}

Result<std::unique_ptr<Activity>> Visit::open_study(const Request& request) const {
    if (const auto checked = check_one_source(request); !checked) {
        return checked.error();
    }
    const auto read = [&]() -> Result<core::RecordInFile> {
        if (request.file) {
            return core::read_record(*request.file, "the record", request.number.value_or(1));
        }
        auto record = record_to_study(request);
        return record ? Result(core::RecordInFile{*std::move(record)}) : record.error();
    };
    auto found = read();
    if (!found) {
        return found.error();
    }
    auto study = std::make_unique<Study>(std::move(found->record), found->games, tables_.services().engine,
                                         library().saved());
    if (const auto followed = request.moves ? study->follow(*request.moves) : Result<void>(); !followed) {
        return followed.error();
    }
    return {std::move(study)};
}

Result<records::Record> Visit::record_to_study(const Request& request) const {
    if (request.table.empty()) {
        auto record = request.saved.empty() ? record_for(request) : library().open(request.saved);
        if (record && bars_help(*record)) {
            return fail(errors::not_allowed, "that game allows no help from the engine until it is over");
        }
        return record;
    }
    const auto table = tables_.find(request.table);
    if (const auto place = table ? admit(**table, request) : table.error(); !place) {
        return place.error();
    }
    if (!(*table)->file().is_over) {
        return fail(errors::not_allowed, "a table's game can be analysed once it is over");
    }
    return (*table)->session().record();
}

}  // namespace parlour::web
