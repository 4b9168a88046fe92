#include "tools/match/cli/entrants.hpp"

#include <limits>

#include "protocol/link/token.hpp"
#include "tools/match/cli/time_control.hpp"

namespace parlour::match {
namespace {

template <typename T>
void update(T& field, const std::optional<T>& given) {
    field = given.value_or(field);
}

template <typename T>
void update(std::optional<T>& field, const std::optional<T>& given) {
    field = given ? given : field;
}

/// cutechess-cli writes a line break as a backslash and an n.
std::string with_newlines(std::string text) {
    for (std::size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at)) {
        text.replace(at, 2, "\n");
    }
    return text;
}

class EntrantReader {
public:
    /// Reads what is for all engines.
    explicit EntrantReader(Flags& flags) : objections_(flags.objections()) {
        const auto milliseconds = [&flags](std::string_view name) {
            const auto count = flags.number(name, 1, most_milliseconds);
            return count ? std::optional(Milliseconds(*count)) : std::nullopt;
        };
        entrant_.limits.handshake = {milliseconds("startup-ms"), milliseconds("ping-ms"),
                                     milliseconds("ucinewgame-ms")};
        read(flags.keys("each"));
    }

    /// An engine's own key must concern it, which one of `-each` need not.
    void read_own(FlagKeys keys) {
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

    Entrant finish() {
        entrant_.limits.margin =
            margin_.value_or(entrant_.limits.move_time ? move_time_margin : Milliseconds{});
        entrant_.limits.timeout = std::chrono::ceil<Milliseconds>(entrant_.limits.timeout * timeout_scale_);
        const protocol::Program& program = entrant_.endpoint.program;
        if (entrant_.endpoint.address && (!program.arguments.empty() || !program.directory.empty())) {
            objections_.raise(
                "an engine at tcp= is already running, and cannot be given arg=, args= or dir=");
        }
        return entrant_;
    }

private:
    void read(FlagKeys keys) {
        if (const auto name = keys.take("name").text()) {
            entrant_.name = printable(*name);
        }
        if (const auto proto = keys.take("proto").one_of(proto_names)) {
            entrant_.proto = static_cast<Proto>(*proto);
        }
        update(entrant_.is_told_legal_moves, keys.take("legal").boolean());
        update(entrant_.restarts_each_game, keys.take("restart").boolean());
        update(entrant_.scores_for_first_seat, keys.take("whitepov").boolean());
        if (const auto text = keys.take("initstr").text()) {
            entrant_.first_lines = with_newlines(*text);
        }
        read_source(keys);
        read_arguments(keys);
        read_options(keys);
        read_limits(keys);
        keys.finish();
    }

    void read_source(FlagKeys& keys) {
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

    void read_arguments(FlagKeys& keys) {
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

    void read_options(FlagKeys& keys) {
        constexpr std::string_view start = "option.";
        for (const auto& [key, value] : keys.take_all(start)) {
            const std::string name = key.substr(start.size());
            if (name.empty()) {
                objections_.raise("option. needs a name, as in option.Level=3");
            }
            entrant_.set_option({name, value});
        }
    }

    void read_limits(FlagKeys& keys) {
        Limits& limits = entrant_.limits;
        const FlagValue clock = keys.take("tc");
        const FlagValue move_time = keys.take("st");
        if (clock || move_time) {
            limits.clock = read_time_control(clock);
            limits.move_time = move_time.seconds();
        }
        if (limits.clock && limits.move_time) {
            objections_.raise("an engine has either tc= or st=, not both");
        }
        update(limits.nodes,
               keys.take("nodes").number<std::int64_t>(1, std::numeric_limits<std::int64_t>::max()));
        for (const char* const key : {"plies", "depth"}) {
            update(limits.depth, keys.take(key).number<std::int64_t>(1, 1000));
        }
        update(timeout_scale_, keys.take("tscale").number(0.1, 1000.0));
        update(limits.timeout, keys.take("timeout").seconds());
        if (const auto margin = keys.take("timemargin").number(0, most_milliseconds)) {
            margin_ = Milliseconds(*margin);
        }
    }

    Objections& objections_;
    Entrant entrant_;
    std::optional<Milliseconds> margin_;
    double timeout_scale_ = 1;
};

}  // namespace

Entrant read_entrant(Flags& flags, std::optional<FlagKeys> own) {
    EntrantReader reader(flags);
    if (own) {
        reader.read_own(*std::move(own));
    }
    return reader.finish();
}

std::vector<Entrant> read_entrants(Flags& flags) {
    // The shared keys are read once, since a token file may be a pipe.
    const EntrantReader shared(flags);
    std::vector<Entrant> entrants;
    for (FlagKeys& keys : flags.keys_of_each("engine")) {
        EntrantReader reader = shared;
        reader.read_own(std::move(keys));
        entrants.push_back(reader.finish());
    }
    return entrants;
}

}  // namespace parlour::match
