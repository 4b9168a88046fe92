#include "clients/web/server/messages/request.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "clients/web/server/messages/json.hpp"

namespace parlour::web {
namespace {

struct VerbForm {
    std::string_view name;
    std::string_view needs;
    std::string_view takes;
};

/// In the order of `Verb`.
constexpr auto verb_forms = std::to_array<VerbForm>({
    {"hello", "", "visitor owner"},
    {"ping"},
    {"rules", "game", "variant players teams rules position"},
    {"start", "game seats", "variant players teams rules position clock help pace"},
    {"invitation", "table key"},
    {"join", "table key", "name"},
    {"games", "", "unfinished"},
    {"resume", "saved", "pace"},
    {"export", "saved"},
    {"delete", "", "saved table"},
    {"sit", "table", "place"},
    {"watch", "table key"},
    {"analyse", "", "game variant players teams rules position saved table key number moves"},
    {"puzzle", "game", "number grade"},
    {"lesson", "game", "number"},
    {"leave"},
    {"move", "seat move revision"},
    {"resign", "seat"},
    {"draw", "seat"},
    {"undo", "revision"},
    {"rematch"},
    {"decline"},
    {"hint"},
    {"reveal"},
    {"look", "number"},
    {"links"},
    {"play", "move"},
    {"go", "number"},
    {"review"},
    {"best"},
    {"retry"},
    {"play_on", "seats", "pace"},
    {"answer"},
    {"next"},
    {"download"},
});
static_assert(verb_forms.size() == static_cast<std::size_t>(Verb::download) + 1);

/// Each stores a value, or says what it should have been.
using FieldReader = std::string (*)(const Json& value, Request& request);

template <auto Member>
std::string read_text(const Json& value, Request& request) {
    if (!value.is_string()) {
        return "text";
    }
    request.*Member = value.get<std::string>();
    return "";
}

/// Since these become the names of files, nothing else is let through.
template <auto Member, std::size_t Digits>
std::string read_hex(const Json& value, Request& request) {
    const std::string& text = request.*Member;
    const bool is_right = read_text<Member>(value, request).empty() && text.size() == Digits &&
                          text.find_first_not_of("0123456789abcdef") == std::string::npos;
    return is_right ? "" : fmt::format("{} hexadecimal digits", Digits);
}

template <auto Member>
std::string read_switch(const Json& value, Request& request) {
    request.*Member = value.is_boolean() && value.get<bool>();
    return value.is_boolean() ? "" : "true or false";
}

bool is_within(const Json& value, int least, int most) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() >= static_cast<std::uint64_t>(least) &&
           value.get<std::uint64_t>() <= static_cast<std::uint64_t>(most);
}

template <auto Member, int Least, int Most = 1'000'000'000>
std::string read_number(const Json& value, Request& request) {
    if (!is_within(value, Least, Most)) {
        return fmt::format("a whole number from {} to {}", Least, Most);
    }
    request.*Member = value.get<int>();
    return "";
}

std::string read_seat(const Json& value, Request& request) {
    if (!is_within(value, 1, max_seats)) {
        return "a seat's number, from 1 to 4";
    }
    request.seat = seat_at(value.get<std::size_t>() - 1);
    return "";
}

std::string read_moves(const Json& value, Request& request) {
    if (!value.is_array() || !std::ranges::all_of(value, &Json::is_string)) {
        return "a list of moves";
    }
    request.moves = value.get<std::vector<std::string>>();
    return "";
}

std::optional<SeatChoice> seat_choice(const Json& value) {
    constexpr auto kinds = std::to_array<std::string_view>({"here", "friend", "bot"});
    if (!value.is_object() || !std::ranges::all_of(value, &Json::is_string)) {
        return std::nullopt;
    }
    const auto kind = find_named<SeatChoice::Kind>(kinds, value.value("kind", ""));
    const std::size_t known = 1 + value.count(kind == SeatChoice::Kind::bot ? "level" : "name");
    if (!kind || value.size() != known) {
        return std::nullopt;
    }
    return SeatChoice{*kind, value.value("name", ""), value.value("level", "auto")};
}

std::string read_seats(const Json& value, Request& request) {
    if (!value.is_array() || value.size() < 2 || value.size() > max_seats ||
        !std::ranges::all_of(value, [](const Json& each) { return seat_choice(each).has_value(); })) {
        return "a list of 2 to 4, each of the kind here or friend with any name, or bot with any level";
    }
    for (const Json& each : value) {
        request.seats.push_back(*seat_choice(each));
    }
    return "";
}

FieldReader reader_of(std::string_view field) {
    static const std::map<std::string_view, FieldReader> readers{
        {"visitor", read_hex<&Request::visitor, 32>},
        {"owner", read_hex<&Request::owner, 32>},
        {"table", read_hex<&Request::table, 16>},
        {"key", read_hex<&Request::key, 32>},
        {"place", read_number<&Request::place, 0, max_seats>},
        {"name", read_text<&Request::name>},
        {"saved", read_text<&Request::saved>},
        {"unfinished", read_switch<&Request::unfinished>},
        {"game", read_text<&Request::game>},
        {"variant", read_text<&Request::variant>},
        {"players", read_number<&Request::players, 2, max_seats>},
        {"teams", read_switch<&Request::teams>},
        {"rules", read_text<&Request::rules>},
        {"position", read_text<&Request::position>},
        {"seats", read_seats},
        {"clock", read_text<&Request::clock>},
        {"help", read_switch<&Request::help>},
        {"pace", read_number<&Request::pace, 0, 5000>},
        {"seat", read_seat},
        {"move", read_text<&Request::move>},
        {"revision", read_number<&Request::revision, 0>},
        {"moves", read_moves},
        {"number", read_number<&Request::number, 0>},
        {"grade", read_number<&Request::grade, 1, 5>}};
    return readers.at(field);
}

Result<void> read_fields(const Json& object, const VerbForm& form, Request& request) {
    std::vector<std::string_view> fields = split_words(form.needs);
    for (const std::string_view field : fields) {
        if (!object.contains(std::string(field))) {
            return fail(errors::bad_message, "{} needs the field {}", form.name, field);
        }
    }
    std::ranges::copy(split_words(form.takes), std::back_inserter(fields));
    for (const auto& [field, value] : object.items()) {
        if (field == "id" || field == "do") {
            continue;
        }
        if (std::ranges::count(fields, field) == 0) {
            return fail(errors::bad_message, "{} has no field {}", form.name, quote(field));
        }
        if (const std::string wanted = reader_of(field)(value, request); !wanted.empty()) {
            return fail(errors::bad_message, "the field {} must be {}", field, wanted);
        }
    }
    return {};
}

Result<Request> read_request(const Json& object, std::optional<std::string_view> file) {
    const auto verb = object.find("do");
    if (verb == object.end() || !verb->is_string()) {
        return fail(errors::bad_message, "a message needs the field do, with a verb");
    }
    const auto* const form = std::ranges::find(verb_forms, verb->get<std::string>(), &VerbForm::name);
    if (form == verb_forms.end()) {
        return fail(errors::bad_message, "{} is not a verb", quote(verb->get<std::string>()));
    }
    Request request{.verb = static_cast<Verb>(form - verb_forms.begin()), .id = object["id"]};
    if (file && request.verb != Verb::analyse) {
        return fail(errors::bad_message, "only analyse takes a file");
    }
    request.file = file;
    const auto read = read_fields(object, *form, request);
    return read ? Result(std::move(request)) : read.error();
}

}  // namespace

ParsedRequest parse_request(std::string_view message, bool is_binary) {
    const std::string_view text = message.substr(0, is_binary ? message.find('\n') : message.size());
    if (text.size() > longest_request) {
        return {0, fail(errors::bad_message, "a message may have {} bytes of JSON", longest_request)};
    }
    // Copying a value takes stack for each level of it, and no request has more than three.
    bool is_deep = false;
    const auto is_kept = [&is_deep](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        is_deep = is_deep || depth > 3;
        return !is_deep;
    };
    const Json object = Json::parse(text, is_kept, false);
    if (is_deep || !object.is_object() || !object.contains("id") || !is_within(object["id"], 1, INT32_MAX)) {
        return {
            0, fail(errors::bad_message, "a message is a JSON object, with a whole number from 1 as its id")};
    }
    const std::string_view file = message.substr(std::min(text.size() + 1, message.size()));
    return {object["id"], read_request(object, is_binary ? std::optional(file) : std::nullopt)};
}

std::string_view name_of(Verb verb) {
    return verb_forms[static_cast<std::size_t>(verb)].name;
}

}  // namespace parlour::web
