#include "tools/match/cli/entrants.hpp"

#include <limits>

#include "protocol/link/token.hpp"

namespace parlour::match {
namespace {

/// `[MOVES/][MINUTES:]SECONDS[+INCREMENT]`, or `inf` for no clock.
std::optional<TimeControl> read_time_control(const Value& value) {
    const std::string whole = value.text().value_or("inf");
    if (whole == "inf") {
        return std::nullopt;
    }
    std::string_view rest = whole;
    const auto take_before = [&rest, &value](char sign, std::string_view otherwise) {
        const std::size_t end = rest.find(sign);
        const std::string_view field = end == std::string_view::npos ? otherwise : rest.substr(0, end);
        rest.remove_prefix(end == std::string_view::npos ? 0 : end + 1);
        return value.part(field);
    };
    TimeControl control{.moves = take_before('/', "0").integer(0, 10'000).value_or(0)};
    control.time = std::chrono::minutes(take_before(':', "0").integer(0, 100'000).value_or(0));
    const bool has_increment = rest.find('+') != std::string_view::npos;
    control.time += take_before('+', rest).seconds(0).value_or(Milliseconds{});
    control.increment = value.part(has_increment ? rest : "0").seconds(0).value_or(Milliseconds{});
    if (control.time.count() == 0) {
        value.refuse("some time on the clock, as in 10+0.1");
    }
    return control;
}

template <typename T>
void update(T& field, const std::optional<T>& given) {
    field = given.value_or(field);
}

template <typename T>
void update(std::optional<T>& field, const std::optional<T>& given) {
    field = given ? given : field;
}

class EntrantReader {
public:
    explicit EntrantReader(Objections& objections) : objections_(objections) {}

    /// What is for all engines may not concern each of them.
    void read_own(Keys keys) {
        const std::optional<std::string> shared_token = entrant_.endpoint.token;
        const std::optional<Milliseconds> shared_margin = margin_;
        read(std::move(keys));
        if (entrant_.endpoint.token != shared_token && !entrant_.endpoint.address) {
            objections_.raise("tokenfile= needs tcp=");
        }
        if (margin_ != shared_margin && !entrant_.limits.clock && !entrant_.limits.move_time) {
            objections_.raise("timemargin= needs tc= or st=");
        }
    }

    void read(Keys keys) {
        if (const auto name = keys.take("name").text()) {
            entrant_.name = printable(*name);
        }
        if (const auto proto = keys.take("proto").one_of(proto_names)) {
            entrant_.proto = static_cast<Proto>(*proto);
        }
        update(entrant_.is_told_legal_moves, keys.take("legal").on_or_off());
        read_source(keys);
        read_arguments(keys);
        read_options(keys);
        read_limits(keys);
        keys.finish();
    }

    Entrant finish() {
        entrant_.limits.margin =
            margin_.value_or(entrant_.limits.move_time ? move_time_margin : Milliseconds{});
        const protocol::Program& program = entrant_.endpoint.program;
        if (entrant_.endpoint.address && (!program.arguments.empty() || !program.directory.empty())) {
            objections_.raise(
                "an engine at tcp= is already running, and cannot be given arg=, args= or dir=");
        }
        return entrant_;
    }

private:
    void read_source(Keys& keys) {
        const auto command = keys.take("cmd").text();
        const auto address = keys.take("tcp").text();
        if (command && address) {
            objections_.raise("an engine has either cmd= or tcp=, not both");
        } else if (command) {
            entrant_.endpoint.program.command = *command;
            entrant_.endpoint.address.reset();
        } else if (address) {
            entrant_.endpoint.address = objections_.accept(protocol::parse_address(*address));
        }
        if (const auto folder = keys.take("dir").text()) {
            entrant_.endpoint.program.directory = *folder;
        }
        if (const auto file = keys.take("tokenfile").text()) {
            entrant_.endpoint.token = objections_.accept(protocol::read_token_file(*file));
        }
    }

    void read_arguments(Keys& keys) {
        std::vector<std::string>& arguments = entrant_.endpoint.program.arguments;
        for (const auto& [key, value] : keys.take_all("arg")) {
            if (key == "arg") {
                arguments.push_back(value);
            } else if (key != "args") {
                objections_.raise("an engine has no key {}", quote(key));
            } else if (const auto words = objections_.accept(protocol::split_command_line(value))) {
                arguments.insert(arguments.end(), words->begin(), words->end());
            }
        }
    }

    void read_options(Keys& keys) {
        constexpr std::string_view start = "option.";
        for (const auto& [key, value] : keys.take_all(start)) {
            const std::string name = key.substr(start.size());
            if (name.empty()) {
                objections_.raise("option. needs a name, as in option.Level=3");
            }
            std::erase_if(entrant_.options,
                          [&name](const Setting& old) { return equal_ignoring_case(old.name, name); });
            entrant_.options.push_back({name, value});
        }
    }

    void read_limits(Keys& keys) {
        Limits& limits = entrant_.limits;
        const Value clock = keys.take("tc");
        const Value move_time = keys.take("st");
        if (clock || move_time) {
            limits.clock = read_time_control(clock);
            limits.move_time = move_time.seconds();
        }
        if (limits.clock && limits.move_time) {
            objections_.raise("an engine has either tc= or st=, not both");
        }
        update(limits.nodes,
               keys.take("nodes").integer<std::int64_t>(1, std::numeric_limits<std::int64_t>::max()));
        update(limits.depth, keys.take("depth").integer<std::int64_t>(1, 1000));
        update(limits.timeout, keys.take("timeout").seconds());
        if (const auto margin = keys.take("timemargin").integer(0, 100'000'000)) {
            margin_ = Milliseconds(*margin);
        }
    }

    Objections& objections_;
    Entrant entrant_;
    std::optional<Milliseconds> margin_;
};

}  // namespace

Entrant read_entrant(Arguments& arguments, std::optional<Keys> own) {
    EntrantReader reader(arguments.objections());
    reader.read(arguments.keys("each"));
    if (own) {
        reader.read_own(*std::move(own));
    }
    return reader.finish();
}

std::vector<Entrant> read_entrants(Arguments& arguments) {
    // The shared keys are read once, since a token file may be a pipe.
    EntrantReader shared(arguments.objections());
    shared.read(arguments.keys("each"));
    std::vector<Entrant> entrants;
    for (Keys& keys : arguments.each_keys("engine")) {
        EntrantReader reader = shared;
        reader.read_own(std::move(keys));
        entrants.push_back(reader.finish());
    }
    return entrants;
}

}  // namespace parlour::match
