#pragma once

#include <deque>
#include <thread>

#include "base/text.hpp"
#include "clients/web/server/hall/hall.hpp"
#include "clients/web/server/messages/json.hpp"
#include "tests/support/scratch.hpp"

namespace parlour::test {

using web::Json;

/// A hall that visitors reach through a proxy, with the real engine, and a clock that the test sets.
class Halls {
public:
    static constexpr auto owner = "0123456789abcdef0123456789abcdef";

    /// One connection. It keeps every byte that it is sent.
    class Page {
    public:
        Page(Halls& halls, const Json& hello)
            : halls_(halls), id_(halls.hall_->enter([this](const std::string& text) { hear(text); })) {
            token = ask("hello", hello)["visitor"];
        }
        Page(const Page&) = delete;
        Page& operator=(const Page&) = delete;

        /// Gives the answer, whatever it is.
        Json send(std::string_view message, bool is_binary = false) {
            halls_.now_ += halls_.time_for_a_message;
            halls_.hall_->receive(id_, message, is_binary);
            return answer_;
        }

        Json attempt(std::string_view verb, Json fields = Json::object()) {
            fields.update({{"id", ++last_id_}, {"do", verb}});
            return send(fields.dump());
        }

        Json ask(std::string_view verb, const Json& fields = Json::object()) {
            Json answer = attempt(verb, fields);
            if (answer["type"] != "ack") {
                throw std::runtime_error(answer.dump());
            }
            return answer;
        }

        /// The code of the refusal, or `ok`.
        std::string code(std::string_view verb, const Json& fields = Json::object()) {
            return attempt(verb, fields).value("code", "ok");
        }

        /// Makes a table with seats such as `here friend 1`, where a number is a bot's level, and sits at it.
        std::string host(std::string_view game, std::string_view seats, Json more = Json::object()) {
            for (const std::string_view seat : split_words(seats)) {
                more["seats"].push_back(seat.size() == 1 ? Json{{"kind", "bot"}, {"level", seat}}
                                                         : Json{{"kind", seat}});
            }
            more.update({{"game", game}, {"pace", 0}});
            std::string table = ask("start", more)["table"];
            ask("sit", {{"table", table}});
            return table;
        }

        void join(const Json& link) {
            ask("sit", {{"table", link["table"]}, {"place", ask("join", link)["place"]}});
        }
        Json invitation() { return fields_of(ask("links")["seats"][0]); }
        Json watch_link() { return fields_of(ask("links")["watch"]); }

        Json move_fields(std::string_view move) const {
            return {{"seat", view["board"]["state"]["turn"]}, {"move", move}, {"revision", view["revision"]}};
        }
        void move(std::string_view move) { ask("move", move_fields(move)); }
        bool may_move() const { return !view["board"]["choices"].empty(); }
        std::string first_choice() const { return view["board"]["choices"][0]["move"]; }
        int ply() const { return view["board"]["ply"]; }
        void leave() { halls_.hall_->leave(id_); }

        static Json fields_of(const Json& link) {
            const std::string url = link["url"];
            const std::vector<std::string_view> parts = split(url, '/');
            return {{"table", parts[parts.size() - 2]}, {"key", parts.back()}};
        }

        std::string token;
        Json view;
        std::string heard;

    private:
        void hear(const std::string& text) {
            heard += text + '\n';
            const Json message = Json::parse(text);
            (message["type"] == "view" ? view : answer_) = message.value("view", message);
        }

        Halls& halls_;
        web::Hall::VisitId id_;
        int last_id_ = 0;
        Json answer_;
    };

    Halls() { restart(); }

    /// Every page is cut off. With a function, it is called while no server runs.
    void restart(
        web::TableLimits limits = {}, const std::function<void()>& meanwhile = [] {}) {
        if (hall_) {
            hall_->put_away();
        }
        hall_.reset();
        store_.reset();
        meanwhile();
        store_ = must(web::TableStore::open(state()));
        hall_.emplace(
            web::Site{"https://games.test/", owner},
            web::TableServices{
                *store_, {{.program = {PARLOUR_BIN_DIR "/parlour-engine"}}}, [this] { return now_; }},
            limits);
    }

    Page& page(const Json& hello = Json::object()) { return pages_.emplace_back(*this, hello); }
    Page& page_of(const Page& earlier) { return page({{"visitor", earlier.token}}); }

    /// No time passes on the hall's clock.
    void wait_until(const std::function<bool()>& holds) {
        const protocol::Deadline deadline = protocol::after(std::chrono::minutes(2));
        for (hall_->update(); !holds(); hall_->update()) {
            if (protocol::has_passed(deadline)) {
                throw std::runtime_error("it never came");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void pass(core::Milliseconds time) {
        now_ += time;
        hall_->update();
    }

    std::filesystem::path state() const { return folder_.path() / "state"; }
    std::filesystem::path file_of(const std::string& table) const {
        return state() / "web" / "tables" / (table + ".json");
    }

    core::Milliseconds time_for_a_message{100};

private:
    Scratch folder_;
    core::Milliseconds now_{5'000'000};
    std::deque<Page> pages_;
    std::optional<web::TableStore> store_;
    std::optional<web::Hall> hall_;
};

}  // namespace parlour::test
