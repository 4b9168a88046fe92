#include "clients/terminal/play/seating.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

namespace parlour::terminal {
namespace {

/// A word for each seat, such as `person:3 bot:max`.
constexpr std::string_view seating_tag = "Seating";
constexpr std::string_view person_name = "Player";
constexpr std::string_view bot_name = "Parlour level ";

std::optional<Company> recall_company(Company company, const records::Details& details) {
    const std::string text = details.tags.find(seating_tag).value_or("");
    const auto words = split_words(text);
    if (words.size() != company.seats().size()) {
        return std::nullopt;
    }
    for (const Seat seat : company.seats()) {
        const auto fields = split(words[index_of(seat)], ':');
        const auto level = Level::parse(fields.back());
        if (!level) {
            return std::nullopt;
        }
        company[seat].level = *level;
        company[seat].is_bot = fields.front() == "bot";
    }
    return company;
}

Result<void> set_levels(Company& company, const std::vector<Level>& levels) {
    const std::vector<Seat> bots = company.bots();
    if (levels.size() > 1 && levels.size() != bots.size()) {
        return fail(errors::bad_argument, "--level is given {} times for {}; give it once, or once for each",
                    levels.size(), count_of(std::ssize(bots), "bot"));
    }
    for (const Seat seat : levels.empty() ? std::vector<Seat>() : company.seats()) {
        company[seat].level = levels.front();
    }
    for (std::size_t index = 1; index < levels.size(); ++index) {
        company[bots[index]].level = levels[index];
    }
    return {};
}

}  // namespace

Result<Company> seat_company(const View& view, const Referee& game, const Options& options,
                             const records::Details& details) {
    if (options.seat && number_of(*options.seat) > game.seats()) {
        return no_such_seat(*options.seat, game);
    }
    const auto recalled = recall_company(spectated_company(view, game), details);
    Company company = recalled.value_or(spectated_company(view, game));
    if (!recalled || options.seat || options.hotseat || options.bot_vs_bot) {
        const Seat yours = options.draws_for_seat
                               ? seat_at(scale_below(hash_text("side " + game.setup().seed), game.seats()))
                               : options.seat.value_or(Seat::p1);
        for (const Seat seat : company.seats()) {
            company[seat].is_bot = options.bot_vs_bot || (!options.hotseat && seat != yours);
        }
    }
    if (const auto set = set_levels(company, options.levels); !set) {
        return set.error();
    }
    return company;
}

bool has_begun(const GameType& type, const Referee& game, const Company& company) {
    const std::unique_ptr<Referee> replayed = *type.start(game.setup());
    return std::ranges::any_of(game.moves(), [&](const std::string& move) {
        const bool counts = company.people().empty() || !company[replayed->turn()].is_bot;
        return replayed->play(move) && counts;
    });
}

Error no_such_seat(Seat seat, const Referee& game) {
    return fail(errors::bad_argument, "there is no seat {} at a table of {}", number_of(seat), game.seats());
}

Company spectated_company(const View& view, const Referee& game) {
    std::vector<Company::Player> players;
    players.reserve(game.seats());
    for (int index = 0; index < game.seats(); ++index) {
        players.push_back({.side = view.side_name(seat_at(index)), .is_bot = true});
    }
    return Company(std::move(players));
}

void note_company(const Company& company, records::Details& details) {
    std::vector<std::string> words;
    details.players.resize(company.seats().size());
    for (const Seat seat : company.seats()) {
        const Company::Player& player = company[seat];
        words.push_back(fmt::format("{}:{}", player.is_bot ? "bot" : "person", player.level.text()));
        // A name that came with the record is kept.
        std::string& name = details.players[index_of(seat)];
        if (name.empty() || name == person_name || name.starts_with(bot_name)) {
            name = player.is_bot ? std::string(bot_name) + player.level.text() : std::string(person_name);
        }
    }
    details.tags.set(seating_tag, join(words));
}

}  // namespace parlour::terminal
