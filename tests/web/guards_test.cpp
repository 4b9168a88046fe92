#include <boost/test/unit_test.hpp>

#include "clients/web/server/hall/gate.hpp"
#include "tests/web/halls.hpp"

namespace parlour::test {

BOOST_FIXTURE_TEST_SUITE(web_guards, Halls)

BOOST_AUTO_TEST_CASE(a_bad_message_is_refused_with_its_cause) {
    Page& sender = page();
    const std::string deep =
        R"({"id":1,"do":"ping","x":)" + std::string(20'000, '[') + std::string(20'000, ']') + "}";
    for (
        const auto& [message, cause] : std::initializer_list<std::pair<std::string, std::string>>{
            {"", "a JSON object"},
            {"[1]", "a JSON object"},
            {R"({"id":-1,"do":"ping"})", "as its id"},
            {deep, "a JSON object"},
            {std::string(70'000, ' '), "65536 bytes"},
            {R"({"id":1})", "the field do"},
            {R"({"id":1,"do":"fly"})", "'fly' is not a verb"},
            {R"({"id":1,"do":"ping","seed":"a"})", "no field 'seed'"},
            {R"({"id":1,"do":"sit","table":"../../../../../x"})", "16 hexadecimal digits"},
            {R"({"id":1,"do":"resign","seat":5})", "from 1 to 4"},
            {R"({"id":1,"do":"look","number":1.5})", "a whole number"},
            {R"({"id":1,"do":"start","game":"oware","seats":[{"kind":"here"},{"kind":"bot","name":"x"}]})",
             "seats must be"},
            {R"({"id":1,"do":"start","game":"oware","seats":[{"kind":"here","name":"\u001b"},{"kind":"bot"}]})",
             "printable"},
            {R"({"id":1,"do":"start","game":"oware","seats":[{"kind":"here"},{"kind":"bot","level":"9999"}]})",
             "9999"},
            {R"({"id":1,"do":"rules","game":"merrills","rules":"flying=maybe"})", "yes or no"},
            {R"({"id":1,"do":"hello"})", "only once"},
            {R"({"id":1,"do":"hint"})", "does nothing here"}}) {
        const Json answer = sender.send(message);
        BOOST_TEST(answer.value("reason", "").find(cause) != std::string::npos, answer << " names " << cause);
    }
    BOOST_TEST(is_empty(file_of("none").parent_path()));
    BOOST_TEST(sender.code("ping") == "ok");
}

BOOST_AUTO_TEST_CASE(a_flood_is_refused_until_it_lets_up) {
    Page& sender = page();
    pass(std::chrono::seconds(1));
    time_for_a_message = {};
    int taken = 0;
    while (sender.code("ping") == "ok") {
        ++taken;
    }
    BOOST_TEST(taken == 250);
    BOOST_TEST(page().code("ping") == "ok");
    pass(core::Milliseconds(20));
    BOOST_TEST(sender.code("ping") == "ok");
}

BOOST_AUTO_TEST_CASE(the_gate_knows_its_own_names_and_origins) {
    const web::Gate gate{{{"localhost", 7655}},
                         must(protocol::parse_url("https://Games.test/parlour")),
                         {must(protocol::parse_url("http://friend.test:8080"))}};
    const protocol::Address local{"192.0.2.7", 7655};
    for (const char* const host :
         {"localhost:7655", "LOCALHOST:7655", "192.0.2.7:7655", "games.test", "games.test:443"}) {
        BOOST_TEST(gate.admits_host(host, local), host);
    }
    for (const char* const host :
         {"", "localhost", "localhost:1", "games.test.other.test", "games.test/x", "a@games.test"}) {
        BOOST_TEST(!gate.admits_host(host, local), host);
    }
    BOOST_TEST(gate.admits_origin("https://games.test", "games.test", false));
    BOOST_TEST(gate.admits_origin("http://localhost:7655", "localhost:7655", false));
    BOOST_TEST(gate.admits_origin("http://friend.test:8080", "games.test", true));
    for (const char* const origin :
         {"", "null", "http://games.test", "http://localhost:7656", "http://friend.test:8080"}) {
        BOOST_TEST(!gate.admits_origin(origin, "games.test", false), origin);
    }
    BOOST_TEST(gate.public_url->folder() == "https://games.test/parlour/");
    BOOST_TEST(must(protocol::parse_url("http://[::1]:80?from=chat#/join")).folder() == "http://[::1]/");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace parlour::test
