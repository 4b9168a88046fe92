#include "tools/match/journal/json.hpp"

#include "tools/match/report/figures.hpp"
#include "tools/match/report/formats.hpp"

namespace parlour::match {
namespace {

/// Sets `key` and `key_error`, which may be null; or for a bound, `key_at_least` or `key_at_most`.
void set_estimate(Json& object, const std::string& key, const std::optional<Estimate>& estimate) {
    constexpr std::array endings{"", "_at_least", "_at_most"};
    object[key] = nullptr;
    object[key + "_error"] = estimate && estimate->error ? Json(*estimate->error) : Json();
    if (estimate) {
        object[key + endings[static_cast<std::size_t>(estimate->kind)]] = estimate->value;
    }
}

Json describe_engine(const Summary& summary, const Standing& standing) {
    Json engine = to_json(summary.tournament().engines[standing.engine]);
    set_estimate(engine, "elo", standing.rating);
    engine["games"] = standing.tally.games;
    for (std::size_t kind = 0; kind < faults.size(); ++kind) {
        engine["forfeits"][std::string(faults[kind].name)] = standing.tally.forfeits[kind];
    }
    return engine;
}

Json describe_pairing(const Summary& summary, Pair pair, const PairTally& tally) {
    Json pairing{{"engine", summary.name(pair.first)},
                 {"opponent", summary.name(pair.second)},
                 {"wins", tally.wins},
                 {"draws", tally.draws},
                 {"losses", tally.losses}};
    set_estimate(pairing, "score", tally.sample.score());
    set_estimate(pairing, "elo", tally.sample.elo());
    set_estimate(pairing, "normalized_elo", tally.sample.normalized_elo());
    pairing["los"] = tally.sample.los();
    pairing["round_counts"] = tally.round_counts;
    return pairing;
}

Json describe_sprt(const Ledger& ledger) {
    const Sprt& sprt = *ledger.extent().sprt;
    Json test = to_json(sprt);
    test["llr"] = ledger.llr();
    test["lower_bound"] = sprt.lower_bound();
    test["upper_bound"] = sprt.upper_bound();
    test["state"] = name_of(sprt.state_at(ledger.llr()));
    return test;
}

}  // namespace

std::string json_report(const Summary& summary) {
    const Ledger& ledger = summary.ledger;
    Json report{{"version", summary.tournament().format_version()},
                {"game", summary.tournament().game},
                {"rules", rules_json(summary.tournament())},
                {"seed", summary.tournament().seed},
                {"games", ledger.tally().games()},
                {"repeated_games", ledger.tally().repeats()},
                {"finished", ledger.missing().empty()},
                {"engines", Json::array()},
                {"pairings", Json::array()}};
    for (const Standing& standing : summary.standings) {
        report["engines"].push_back(describe_engine(summary, standing));
    }
    for (const auto& [pair, tally] : ledger.tally().pairs()) {
        report["pairings"].push_back(describe_pairing(summary, pair, tally));
    }
    if (has_sprt(summary)) {
        report["sprt"] = describe_sprt(ledger);
    }
    for (const auto [skill, elo] : summary.skill_curve) {
        report["skills"].push_back({{"skill", skill}, {"elo", elo}});
    }
    for (const auto& [elo, skill] : summary.wanted_skills) {
        report["wanted"].push_back({{"skill", skill ? Json(*skill) : Json()}, {"elo", elo}});
    }
    report["warnings"] = summary.warnings;
    return dump(report, 2);
}

}  // namespace parlour::match
