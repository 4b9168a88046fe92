#include "engine/session/options.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "games/rule_set.hpp"
#include "protocol/ratings.hpp"
#include "system/xdg.hpp"

namespace parlour::engine {
namespace {

using protocol::OptionSpec;
using Type = OptionSpec::Type;

/// An option's description, and a setter that is bound to its field.
struct Setting {
    OptionSpec spec;
    std::function<Result<void>(std::string_view value)> set;
    bool is_advertised = true;
};

Setting check(std::string name, bool& value) {
    return {{std::move(name), Type::check, value ? "true" : "false"},
            [&value](std::string_view text) -> Result<void> {
                if (!equal_ignoring_case(text, "true") && !equal_ignoring_case(text, "false")) {
                    return fail(errors::bad_value, "{} is neither true nor false", quote(text));
                }
                value = equal_ignoring_case(text, "true");
                return {};
            }};
}

Setting spin(std::string name, int& value, int least, int most) {
    return {{std::move(name), Type::spin, std::to_string(value), least, most},
            [&value, least, most](std::string_view text) -> Result<void> {
                const auto parsed = parse_integer(text, least, most);
                if (!parsed) {
                    return fail(errors::bad_value, "{} is not a whole number from {} to {}", quote(text),
                                least, most);
                }
                value = *parsed;
                return {};
            }};
}

Setting text(std::string name, std::string& value, Result<void> (*check_text)(std::string_view) = nullptr) {
    return {{std::move(name), Type::string, value}, [&value, check_text](std::string_view given) {
                Result<void> checked = check_text != nullptr ? check_text(given) : Result<void>();
                if (checked) {
                    value = given;
                }
                return checked;
            }};
}

const GameType& game_type_of(const players::PlayerType& player) {
    return **find_game(player.game);
}

Setting game_setting(SessionOptions& options) {
    Setting setting{{"Game", Type::combo, std::string(options.game->game)}};
    for (const players::PlayerType& player : players::player_types()) {
        setting.spec.choices.emplace_back(player.game);
    }
    setting.set = [&options](std::string_view name) -> Result<void> {
        const auto player = players::find_player(name);
        if (!player) {
            return player.error();
        }
        if (*player != options.game) {
            options.game = *player;
            options.variant = game_type_of(**player).variants.front();
            options.house_rules.clear();
            options.weights.clear();
        }
        return {};
    };
    return setting;
}

Setting variant_setting(SessionOptions& options) {
    Setting setting{{"Variant", Type::combo, options.variant}};
    for (const players::PlayerType& player : players::player_types()) {
        const auto& variants = game_type_of(player).variants;
        setting.spec.choices.insert(setting.spec.choices.end(), variants.begin(), variants.end());
    }
    setting.set = [&options](std::string_view name) -> Result<void> {
        const auto variant = options.game_type().find_variant(name);
        if (!variant) {
            return variant.error();
        }
        options.variant = *variant;
        return {};
    };
    return setting;
}

Setting rules_setting(SessionOptions& options) {
    return {{"Rules", Type::string, options.house_rules}, [&options](std::string_view text) -> Result<void> {
                if (const auto rules = with_settings(options.game_type(), {}, text); !rules) {
                    return rules.error();
                }
                options.house_rules = text;
                return {};
            }};
}

/// The rule settings, of any game, that have an option of their own. Each is one of a run of numbers.
std::vector<Setting> own_rule_settings(SessionOptions& options) {
    std::vector<Setting> settings;
    for (const GameType& game : game_types()) {
        for (const SettingType& rule : game.declaration.settings) {
            if (!rule.option.empty()) {
                const auto number = [](std::string_view text) { return parse_integer<int>(text).value(); };
                const auto [least, most] = std::ranges::minmax(rule.values, {}, number);
                int& value = options.own_options.try_emplace(rule.key, number(rule.values[0])).first->second;
                settings.push_back(spin(std::string(rule.option), value, number(least), number(most)));
            }
        }
    }
    return settings;
}

std::string default_table_path() {
    const auto folder = data_folder();
    return folder ? folder->string() : "";
}

/// The default folder may be absent, since GUIs send back the defaults that they were shown.
Result<void> check_table_path(std::string_view path) {
    namespace fs = std::filesystem;
    // Reading a line closes up its runs of spaces.
    const auto normal = [](std::string_view text) {
        return (fs::path(join(split_words(text))) / "").lexically_normal();
    };
    std::error_code failure;
    if (path.empty() || fs::is_directory(path, failure) || normal(path) == normal(default_table_path())) {
        return {};
    }
    return fail(errors::bad_value, "cannot use the folder '{}': {}", printable(path),
                failure ? failure.message() : "it is a file");
}

/// A remote client may not name a file or a folder, so it is not offered the option.
Setting local_only(Setting setting, const Allowance& allowance) {
    if (!allowance.is_remote) {
        return setting;
    }
    const auto refuse = [](std::string_view /*path*/) -> Result<void> {
        return fail(errors::bad_value, "a path cannot be set over TCP");
    };
    return {{setting.spec.name}, refuse, false};
}

/// `load` is given the path, and the rules in force.
template <typename Contents, typename Load>
Setting file_setting(std::string name, FileOption<Contents>& option, const SessionOptions& options,
                     Load load) {
    return {{std::move(name), Type::string, option.path},
            [&option, &options, load](std::string_view given) -> Result<void> {
                if (given.empty()) {
                    option = {};
                    return {};
                }
                const std::string path(given);
                const auto rules = RuleSet::of(options.game_type(), options.rules());
                const auto contents = rules ? load(path, *rules) : rules.error();
                if (!contents) {
                    return Error{errors::bad_value, contents.error().message};
                }
                option = {path, *contents};
                return {};
            }};
}

std::vector<Setting> path_settings(SessionOptions& options) {
    const auto learnt = [&options](UserLearntFile::Product product) {
        return [&options, product](const std::string& path, const RuleSet& rules) {
            return UserLearntFile::load(path, product, *options.game, rules);
        };
    };
    return {text("TablePath", options.table_path, check_table_path),
            file_setting("EvalFile", options.network, options, learnt(UserLearntFile::Product::network)),
            file_setting("BookFile", options.book, options, learnt(UserLearntFile::Product::book)),
            file_setting("RatingsFile", options.ratings, options, UserRatings::load)};
}

Setting elo_setting(SessionOptions& options) {
    const int most = protocol::highest_rating();
    const auto& own = options.ratings.contents;
    return spin("UCI_Elo", options.elo, 0, std::max(most, own ? own->skills.back().elo : most));
}

std::vector<Setting> settings_of(SessionOptions& options, const Allowance& allowance) {
    constexpr int most_variations = 256;
    constexpr int most_overhead = 5000;
    std::vector<Setting> settings{game_setting(options), variant_setting(options), rules_setting(options)};
    std::ranges::move(own_rule_settings(options), std::back_inserter(settings));
    settings.insert(settings.end(),
                    {
                        spin("Level", options.level, players::full_strength, players::top_level),
                        text("Seed", options.seed),
                        spin("Variety", options.variety, 0, players::most_variety),
                        spin("Skill", options.skill, -1, players::top_skill),
                        text("Weights", options.weights, options.game->check_weights),
                        spin("Hash", options.hash, 1, static_cast<int>(allowance.max_hash)),
                        spin("Threads", options.threads, 1, most_threads),
                        spin("MultiPV", options.multi_pv, 1, most_variations),
                        check("Ponder", options.ponder),
                        spin("Move Overhead", options.move_overhead, 0, most_overhead),
                        check("Transposition", options.transposition),
                        check("CompactMoves", options.compact_moves),
                        check("PlainMoves", options.plain_moves),
                        check("OwnBook", options.own_book),
                        check("UCI_LimitStrength", options.limit_strength),
                        elo_setting(options),
                        check("UCI_ShowWDL", options.shows_chances),
                        check("UCI_AnalyseMode", options.analyses),
                    });
    for (Setting& setting : path_settings(options)) {
        settings.push_back(local_only(std::move(setting), allowance));
    }
    return settings;
}

}  // namespace

SessionOptions::SessionOptions(const Allowance& allowance)
    : game(&players::player_types().front()),
      variant(game_type().variants.front()),
      hash(static_cast<int>(std::min<std::size_t>(16, allowance.max_hash))),
      table_path(default_table_path()) {
    // This gives each its default.
    own_rule_settings(*this);
}

Result<void> SessionOptions::set(std::string_view name, std::string_view value, const Allowance& allowance) {
    const std::vector<Setting> settings = settings_of(*this, allowance);
    std::vector<std::string_view> names;
    for (const Setting& setting : settings) {
        names.emplace_back(setting.spec.name);
        if (equal_ignoring_case(setting.spec.name, name)) {
            const auto done = setting.set(value);
            return done ? done : done.error().within(setting.spec.name);
        }
    }
    return fail(errors::unknown_option, "there is no option {}{}", quote(name),
                did_you_mean(name, names, "; uci lists them"));
}

std::vector<OptionSpec> SessionOptions::describe(const Allowance& allowance) const {
    SessionOptions copy = *this;
    std::vector<OptionSpec> specs;
    for (Setting& setting : settings_of(copy, allowance)) {
        if (setting.is_advertised) {
            specs.push_back(std::move(setting.spec));
        }
    }
    return specs;
}

const GameType& SessionOptions::game_type() const {
    return game_type_of(*game);
}

Rules SessionOptions::rules() const {
    std::string settings;
    for (const auto& [key, value] : own_options) {
        if (game_type().declaration.setting(key) != nullptr) {
            settings += fmt::format("{}={},", key, value);
        }
    }
    // `Rules` comes last, and so has the last word. Both were checked when they were set.
    return *with_settings(game_type(), *with_settings(game_type(), {.variant = variant}, settings),
                          house_rules);
}

Result<players::SearchOptions> SessionOptions::search_options(const Allowance& allowance,
                                                              const Rules& played) const {
    players::SearchOptions options{.level = level,
                                   .seed = seed,
                                   .variety = variety,
                                   .weights = weights,
                                   .threads = std::min(threads, allowance.workers),
                                   .multi_pv = multi_pv,
                                   .transposition = transposition,
                                   .shows_chances = shows_chances,
                                   .analyses = analyses};
    Result<void> status;
    const auto serves = [&](std::string_view name, const auto& checked) {
        if (!checked && !allowance.is_remote) {
            status = fail(errors::bad_value, "{}: {}; empty the option, or name another file", name,
                          checked.error().message);
        }
        return static_cast<bool>(checked);
    };
    const auto rules = [&] { return *RuleSet::of(game_type(), played); };
    if (network.contents) {
        if (const auto file = network.contents->open(*game, rules()); serves("EvalFile", file)) {
            options.network = file->body;
        }
    }
    if (book.contents) {
        if (const auto file = book.contents->open(*game, rules()); serves("BookFile", file)) {
            options.book = file->items<std::uint64_t>();
        }
    }
    if (limit_strength) {
        const bool has_own =
            ratings.contents && serves("RatingsFile", ratings.contents->check_is_for(rules()));
        const std::string& rated = played.variant.value();
        options.rung = protocol::step_rated(
            protocol::rung_ratings(game->game, rated, players::rung_parts),
            has_own ? ratings.contents->on_scale_of(protocol::skill_ratings(game->game, rated), elo) : elo);
    } else if (skill >= 0) {
        options.skill = skill;
    }
    if (!status) {
        return status.error();
    }
    return options;
}

}  // namespace parlour::engine
