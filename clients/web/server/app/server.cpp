#include "clients/web/server/app/server.hpp"

#include <csignal>
#include <cstdio>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "clients/web/server/app/machine.hpp"
#include "clients/web/server/app/page_files.hpp"
#include "clients/web/server/hall/gate.hpp"
#include "clients/web/server/hall/hall.hpp"
#include "clients/web/server/net/engine_daemon.hpp"
#include "clients/web/server/net/engine_relay.hpp"
#include "protocol/link/socket.hpp"
#include "system/process.hpp"
#include "system/prometheus.hpp"

namespace parlour::web {
namespace {

using namespace std::chrono_literals;

/// Between two looks at the engines while one is thinking, and otherwise.
constexpr auto busy_tick = 5ms;
constexpr auto idle_tick = 100ms;
/// As many as a daemon takes by default, which leaves room for the games' own.
constexpr long most_engine_sockets = 1024;

class PageReceiver final : public Receiver {
public:
    PageReceiver(Hall& hall, std::function<void()> wake) : hall_(hall), wake_(std::move(wake)) {}

    void open(const std::weak_ptr<Channel>& channel) override {
        visit_ = hall_.enter([channel](std::string message) {
            if (const std::shared_ptr<Channel> open = channel.lock()) {
                open->send(std::move(message), {});
            }
        });
    }

    void receive(std::string_view message, bool is_binary, std::function<void()> read_on) override {
        hall_.receive(visit_, message, is_binary);
        wake_();
        read_on();
    }

    void hang_up() override { hall_.leave(visit_); }

private:
    Hall& hall_;
    std::function<void()> wake_;
    Hall::VisitId visit_ = 0;
};

class Server {
public:
    Server(const ServerOptions& options, TableStore store) : options_(options), store_(std::move(store)) {}

    Result<void> run() {
        auto listening = HttpServer::listen(context_, options_.address);
        if (!listening) {
            return listening.error();
        }
        http_ = *std::move(listening);
        const auto started = start_engine();
        const auto site = started ? make_site() : started.error();
        if (!site) {
            return site.error();
        }
        hall_.emplace(*site, TableServices{store_, {games_engine()}, core::steady_time},
                      TableLimits{.open = options_.most_games});
        http_->serve({[this](const HttpRequest& request) { return answer(request); },
                      options_.most_connections, longest_message});
        boost::asio::signal_set signals(context_, SIGINT, SIGTERM);
        signals.async_wait(
            [this](boost::system::error_code /*failure*/, int /*signal*/) { context_.stop(); });
        announce(*site);
        tick_after(0ms);
        context_.run();
        hall_->put_away();
        return {};
    }

private:
    bool is_private() const { return http_->is_on_loopback() && !options_.public_url; }
    const protocol::Endpoint& games_engine() const {
        return options_.engine ? *options_.engine : daemon_->endpoint();
    }
    const protocol::Endpoint& daemon() const { return daemon_ ? daemon_->endpoint() : *options_.engine; }

    Result<void> start_engine() {
        if (options_.engine && options_.engine->address) {
            return {};
        }
        if (const auto found =
                options_.engine ? locate(options_.engine->program) : Result(std::filesystem::path());
            !found) {
            return found.error();
        }
        auto daemon = EngineDaemon::start();
        if (!daemon) {
            return daemon.error();
        }
        daemon_ = *std::move(daemon);
        return {};
    }

    Result<Site> make_site() {
        const protocol::Address bound = http_->address();
        const bool is_everywhere = bound.host == "0.0.0.0" || bound.host == "::";
        std::vector<std::string> names =
            http_->is_on_loopback() ? std::vector<std::string>() : machine_names();
        names.insert(names.end(), {"localhost", "127.0.0.1", "::1", bound.host, options_.address.host});
        gate_ = {.public_url = options_.public_url, .engine_origins = options_.engine_origins};
        for (const std::string& name : names) {
            gate_.own.push_back({name, bound.port});
        }
        const protocol::Url direct{.address = {is_everywhere ? network_address() : bound.host, bound.port}};
        Site site{options_.public_url.value_or(direct).folder()};
        if (!is_private()) {
            const auto token = owner_token(options_.state_folder);
            if (!token) {
                return token.error();
            }
            site.owner_token = *token;
        }
        return site;
    }

    void announce(const Site& site) const {
        const std::string own_link = site.base_url + (site.owner_token ? "#/owner/" + *site.owner_token : "");
        fmt::print("listening on http://{}/\n", http_->address().text());
        if (site.owner_token) {
            fmt::print("visitors come to {}\nyour own link, which opens your saved games: {}\n",
                       site.base_url, own_link);
        }
        static_cast<void>(std::fflush(stdout));
        if (options_.opens_browser) {
            open_in_browser(own_link);
        }
    }

    HttpAnswer answer(const HttpRequest& request) {
        if (!gate_.admits_host(request.host, request.local)) {
            return {403, "That is not this server's name. Behind a proxy, it needs --public-url.\n"};
        }
        if (!gate_.admits_origin(request.origin, request.host, request.path == "/engine")) {
            return {403, "Pages from that origin may not use this server.\n"};
        }
        if (!request.only_reads) {
            return {405, "Only GET and HEAD are taken.\n"};
        }
        if (request.path == "/engine" || request.path == "/socket") {
            return answer_socket(request);
        }
        if (request.path == "/healthz") {
            const bool is_well = hall_->can_start_a_game() && is_engine_up();
            return {is_well ? 200 : 503, is_well ? "ok\n" : "no game can be started\n"};
        }
        if (request.path == "/metrics") {
            return {.body = metrics(), .type = prometheus::content_type};
        }
        return page_file(request.path, request.takes_gzip)
            .value_or(HttpAnswer{404, "There is no such page.\n"});
    }

    HttpAnswer answer_socket(const HttpRequest& request) {
        if (request.path == "/engine" && !is_private() && !options_.token) {
            return {403, "Beyond loopback, /engine is off unless the server has --token-file.\n"};
        }
        if (!request.asks_for_web_socket) {
            return {426, "This is a WebSocket.\n"};
        }
        if (request.path == "/socket") {
            return {.receiver = std::make_shared<PageReceiver>(*hall_, [this] { hurry(); })};
        }
        std::erase_if(relays_, std::mem_fn(&std::weak_ptr<Receiver>::expired));
        if (std::ssize(relays_) >= most_engine_sockets) {
            return {503, fmt::format("/engine serves {} at once.\n", most_engine_sockets)};
        }
        const std::shared_ptr<Receiver> relay = relay_engine(context_, daemon(), options_.token);
        relays_.push_back(relay);
        return {.receiver = relay, .pings = true};
    }

    /// It may wait a moment, so its finding is kept for a second.
    bool is_engine_up() {
        if (const core::Milliseconds now = core::steady_time(); now - probed_at_ > 1s) {
            const protocol::Endpoint& engine = games_engine();
            probed_at_ = now;
            was_engine_up_ = engine.address
                                 ? static_cast<bool>(protocol::Link::open(engine, protocol::after(250ms)))
                                 : static_cast<bool>(locate(engine.program));
        }
        return was_engine_up_;
    }

    std::string metrics() const {
        using prometheus::metric;
        return hall_->metrics() +
               metric("parlour_web_connections", "Open connections.", http_->connections()) +
               metric("parlour_web_engine_restarts_total", "Times that the engine was started again.",
                      daemon_ ? daemon_->restarts() : 0) +
               prometheus::resident_memory();
    }

    void tick_after(core::Milliseconds pause) {
        timer_.expires_after(pause);
        timer_.async_wait([this](boost::system::error_code failure) {
            if (failure) {
                return;
            }
            if (daemon_) {
                daemon_->watch();
            }
            tick_after(hall_->update() ? busy_tick : idle_tick);
        });
    }

    /// A message may have given an engine work.
    void hurry() {
        if (timer_.expiry() > std::chrono::steady_clock::now() + busy_tick) {
            tick_after(0ms);
        }
    }

    const ServerOptions& options_;
    TableStore store_;
    std::optional<EngineDaemon> daemon_;
    std::optional<Hall> hall_;
    boost::asio::io_context context_{1};
    boost::asio::steady_timer timer_{context_};
    std::unique_ptr<HttpServer> http_;
    Gate gate_;
    std::vector<std::weak_ptr<Receiver>> relays_;
    core::Milliseconds probed_at_{-2s};
    bool was_engine_up_ = false;
};

}  // namespace

Result<void> serve(const ServerOptions& options) {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    allow_all_descriptors();
    auto store = TableStore::open(options.state_folder);
    return store ? Server(options, *std::move(store)).run() : store.error();
}

}  // namespace parlour::web
