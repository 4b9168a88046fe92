#include "clients/web/server/tables/table_screen.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include "clients/core/state/clock_notes.hpp"
#include "clients/core/words/rule_words.hpp"
#include "clients/web/server/messages/game_views.hpp"

namespace parlour::web {
namespace {

/// The code is a row of `#` and `.` for each line of modules.
Json link_json(const std::string& url) {
    const auto code = qrcodegen::QrCode::encodeText(url.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::string> rows(code.getSize());
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            rows[y] += code.getModule(x, y) ? '#' : '.';
        }
    }
    return {{"url", url}, {"qr", rows}};
}

Json about_table(const core::GameSession& session) {
    return about_json(core::rules_of(session.type(), session.game()));
}

}  // namespace

TableScreen::TableScreen(Tables& tables, std::shared_ptr<Table> table, std::optional<Table::PlaceId> place,
                         std::string base_url)
    : tables_(tables), table_(std::move(table)), place_(place), base_url_(std::move(base_url)) {
    if (place_) {
        holder_ = table_->file().places[*place_].holder.token;
        table_->count_screen(*place_, 1);
    }
}

TableScreen::~TableScreen() {
    if (place_) {
        table_->count_screen(*place_, -1);
    }
}

Result<Json> TableScreen::obey(const Request& request) {
    if (const std::string why = closure(); !why.empty()) {
        return fail(errors::not_found, "{}", why);
    }
    switch (request.verb) {
    case Verb::look:
        return look(*request.number);
    case Verb::links:
        return links();
    case Verb::download: {
        const auto open = check_no_secrets(table_->session().record());
        return open ? Result(download_json(table_->session().type(), table_->file().record)) : open.error();
    }
    default:
        if (!place_) {
            return fail(errors::not_your_seat, "you are only watching");
        }
        return done(request.verb == Verb::rematch ? rematch() : table_->act(*place_, request));
    }
}

Json TableScreen::view() const {
    if (const std::string why = closure(); !why.empty()) {
        return {{"closed", why}};
    }
    const core::GameSession& session = table_->session();
    const TableFile& file = table_->file();
    const bool may_move = has_turn() && viewer();
    Json notices = Json::array();
    Json hint;
    for (const core::Notice& notice : table_->notices()) {
        if (notice.kind != core::Notice::Kind::hint) {
            notices.push_back(notice.text);
        } else if (may_move) {
            hint = {{"move", notice.text}, {"reason", notice.reason}};
        }
    }
    std::vector<std::int64_t> clocks;
    std::ranges::transform(session.times(), std::back_inserter(clocks), &core::Milliseconds::count);
    return {{"table", file.id},
            {"revision", file.revision},
            {"place", or_null(place_)},
            {"shared", file.is_shared()},
            {"about", about_table(session)},
            {"seats", seats_json()},
            {"board", board_json(session.type(), session.now(), session.seats(), viewer(), may_move)},
            {"position", viewer() ? Json(session.game().view(*viewer())) : Json()},
            {"moves", moves_json(session.type(), session.game())},
            {"covered", has_turn() && !viewer()},
            {"clocks", clocks},
            {"running", or_null(session.running_clock())},
            {"draw_offer", or_null(session.game().draw_offer())},
            {"proposal", proposal_json()},
            {"offers_draws", session.game().allows_draw_offers()},
            {"offers_help", table_->offers_help()},
            {"can_undo", place_ && table_->check_undo(*place_)},
            {"thinking", may_move && session.is_waiting()},
            {"hint", hint},
            {"notices", notices},
            {"rating", place_ ? file.rating_news : ""},
            {"next", file.next}};
}

std::string TableScreen::closure() const {
    const bool has_moved = place_ && table_->file().places[*place_].holder.token != holder_;
    return has_moved ? "your place has moved to another device" : table_->closure();
}

bool TableScreen::has_turn() const {
    return place_ && table_->is_full() && !table_->file().is_over &&
           table_->file().places[*place_].has(table_->session().game().turn());
}

Json TableScreen::seats_json() const {
    Json seats = players_json(table_->session().seats());
    const std::vector<Place>& places = table_->file().places;
    for (const Seat seat : table_->session().seats().all()) {
        const auto place = std::ranges::find_if(places, [seat](const Place& each) { return each.has(seat); });
        const auto index = static_cast<Table::PlaceId>(place - places.begin());
        const bool is_persons = place != places.end();
        seats[index_of(seat)].update({{"mine", is_persons && index == place_},
                                      {"open", is_persons && place->is_open()},
                                      {"away", is_persons && !table_->is_present(index)}});
    }
    return seats;
}

Json TableScreen::proposal_json() const {
    const std::optional<Table::Proposal>& proposal = table_->proposal();
    if (!proposal) {
        return nullptr;
    }
    return {{"verb", name_of(proposal->verb)},
            {"by", table_->file().places[proposal->by].seats},
            {"awaits_you", place_ && !proposal->agreed.contains(*place_)}};
}

Json TableScreen::links() const {
    const TableFile& file = table_->file();
    const auto link = [&](std::string_view kind, const std::string& key) {
        return link_json(fmt::format("{}#/{}/{}/{}", base_url_, kind, file.id, key));
    };
    Json seats = Json::array();
    for (const Place& place : file.places) {
        if (place_ && place.is_open()) {
            seats.push_back(link("join", place.key));
            seats.back()["seat"] = place.seats.front();
        }
    }
    return {{"seats", seats},
            {"watch", link("watch", file.watch_key)},
            {"own", place_ && file.is_shared() ? link("join", file.places[*place_].key) : Json()}};
}

Result<Json> TableScreen::look(std::size_t ply) const {
    const core::GameSession& session = table_->session();
    const std::vector<std::string>& moves = session.game().moves();
    if (ply > moves.size()) {
        return fail(errors::bad_value, "the game has {} plies", moves.size());
    }
    const auto then =
        core::Moment::retrace(session.type(), session.game().setup(), std::span(moves).first(ply));
    return Json{{"board", board_json(session.type(), then, session.seats(), viewer(), false)}};
}

Result<void> TableScreen::rematch() {
    const Result<bool> is_agreed = table_->ask_rematch(*place_);
    if (!is_agreed || !*is_agreed) {
        return is_agreed ? Result<void>() : is_agreed.error();
    }
    const auto next = tables_.create(rematch_of(*table_));
    return next ? table_->follow_with((*next)->file().id) : next.error();
}

Json invitation_json(const Table& table, Table::PlaceId place) {
    const auto clocks = core::recall_clocks(table.session().record());
    return {
        {"about", about_table(table.session())},
        {"players", players_json(table.session().seats())},
        {"seats", table.file().places[place].seats},
        {"open", table.file().places[place].is_open()},
        {"clock", clocks ? Json::array({clocks->control().base.count(), clocks->control().increment.count()})
                         : Json()},
        {"help", table.offers_help()}};
}

}  // namespace parlour::web
