#include "engine/session/user_files.hpp"

#include <algorithm>
#include <cstring>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "system/files.hpp"

namespace parlour::engine {
namespace {

Error refuse_rules(std::string_view made_for, const RuleSet& played) {
    return fail(errors::bad_value, "it is for {}, and the rules in force are {} {}", quote(made_for),
                played.game().name, players::rules_line(played));
}

Result<players::LearntKind> kind_of(UserLearntFile::Product product, const players::PlayerType& game,
                                    const RuleSet& rules) {
    const bool is_book = product == UserLearntFile::Product::book;
    if (is_book && !game.has_book) {
        return fail(errors::bad_value, "{} has no book", game.game);
    }
    return is_book ? players::LearntKind::book(game.game) : game.network_kind(rules);
}

Result<UserRatings> parse_ratings(std::string_view text) try {
    constexpr int newest_version = 2;
    constexpr int highest_rating = 100'000;
    const auto report = nlohmann::json::parse(text);
    if (report.at("version") > newest_version) {
        return fail(errors::bad_value, "it was written by a later release");
    }
    const nlohmann::json& rules = report.at("rules");
    UserRatings ratings{
        report.at("game").get<std::string>(),
        std::string(trim(rules.at("variant").get<std::string>() + ' ' + rules.value("rules", "")))};
    protocol::RatedStep last{-1, -1};
    for (const nlohmann::json& rung : report.at("skills")) {
        const nlohmann::json& skill = rung.at("skill");
        const nlohmann::json& elo = rung.at("elo");
        if (!skill.is_number() || !elo.is_number() || skill < last.step + 1 || elo < last.elo + 1 ||
            skill > players::top_skill || elo > highest_rating) {
            return fail(errors::bad_value, "its skills and ratings must be numbers that rise from 0");
        }
        last = ratings.skills.emplace_back(protocol::RatedStep{skill.get<int>(), elo.get<int>()});
    }
    if (ratings.skills.size() < 2) {
        return fail(errors::bad_value, "it rates fewer than two skills; let the calibration run for longer");
    }
    return ratings;
} catch (const nlohmann::json::exception& error) {
    return fail(errors::bad_value, "it is not what `parlour-match calibrate -json` writes: {}",
                printable(error.what()));
}

}  // namespace

Result<std::shared_ptr<const UserLearntFile>> UserLearntFile::load(const std::string& path, Product product,
                                                                   const players::PlayerType& game,
                                                                   const RuleSet& rules) {
    const auto kind = kind_of(product, game, rules);
    const auto bytes = kind ? read_file(path, players::largest_learnt_file) : kind.error();
    if (!bytes) {
        return bytes.error();
    }
    if (const auto sound = players::LearntFile::read_and_verify(*bytes, *kind); !sound) {
        return sound.error().within(printable(path));
    }
    auto pages = Pages::zeroed(bytes->size());
    if (!pages) {
        return fail(errors::bad_value, "there is no memory for {}", printable(path));
    }
    std::memcpy(pages->bytes().data(), bytes->data(), bytes->size());
    auto file = std::make_shared<const UserLearntFile>(*std::move(pages), bytes->size(), product);
    if (const auto fits = file->open(game, rules); !fits) {
        return fits.error().within(printable(path));
    }
    return file;
}

Result<players::LearntFile> UserLearntFile::open(const players::PlayerType& game,
                                                 const RuleSet& rules) const {
    const auto kind = kind_of(product_, game, rules);
    auto file =
        kind ? players::LearntFile::read({pages_.as<const char>().data(), size_}, *kind) : kind.error();
    if (file && !file->is_for(rules)) {
        return refuse_rules(file->rules.front(), rules);
    }
    return file;
}

Result<std::shared_ptr<const UserRatings>> UserRatings::load(const std::string& path, const RuleSet& rules) {
    constexpr std::size_t largest_report = std::size_t{1} << 20;
    const auto text = read_file(path, largest_report);
    if (!text) {
        return text.error();
    }
    auto ratings = parse_ratings(*text);
    if (const auto fits = ratings ? ratings->check_is_for(rules) : ratings.error(); !fits) {
        return fits.error().within(printable(path));
    }
    return std::make_shared<const UserRatings>(*std::move(ratings));
}

int UserRatings::on_scale_of(std::span<const protocol::RatedStep> others, int elo) const {
    return protocol::rating_of_step(others, protocol::step_rated(skills, elo)) +
           std::max(elo - skills.back().elo, 0);
}

Result<void> UserRatings::check_is_for(const RuleSet& played) const {
    if (game != played.game().name || rules != players::rules_line(played)) {
        return refuse_rules(game + ' ' + rules, played);
    }
    return {};
}

}  // namespace parlour::engine
