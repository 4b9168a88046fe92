#include "tools/match/cli/tuning.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::match {
namespace {

Parameter read_parameter(FlagKeys& keys, Objections& objections) {
    constexpr double largest = 1e12;
    constexpr double usual_rate = 0.02;
    const auto number = [&](std::string_view key) {
        return keys.need(key).number(-largest, largest).value_or(0);
    };
    Parameter parameter{.name = keys.need("name").text().value_or(""),
                        .start = number("start"),
                        .least = number("min"),
                        .most = number("max"),
                        .rate = keys.take("rate").number(1e-6, 1.0).value_or(usual_rate),
                        .is_whole = !keys.take("real").boolean().value_or(false)};
    const double least_step = parameter.is_whole ? 0.5 : 1e-12;
    parameter.step = keys.take("step")
                         .number(least_step, largest)
                         .value_or(std::max((parameter.most - parameter.least) / 10, least_step));
    keys.finish();
    if (parameter.least >= parameter.most || parameter.start < parameter.least ||
        parameter.start > parameter.most) {
        objections.raise("-param {} needs min= below max=, and start= between them", quote(parameter.name));
    }
    for (const double value : {parameter.start, parameter.least, parameter.most}) {
        if (parameter.is_whole && value != std::trunc(value)) {
            objections.raise("-param {} takes whole numbers, not {}, unless it has real=on",
                             quote(parameter.name), value);
        }
    }
    return parameter;
}

}  // namespace

TuningPlan read_tuning(Flags& flags, const Entrant& entrant) {
    constexpr int usual_rounds = 2000;
    constexpr int usual_batch = 16;
    constexpr int most_tuning_rounds = 10'000'000;
    Objections& objections = flags.objections();
    TuningPlan tuning{.rounds = flags.number("rounds", 1, most_tuning_rounds).value_or(usual_rounds),
                      .batch = flags.number("batch", 1, 10'000).value_or(usual_batch)};
    for (FlagKeys& keys : flags.keys_of_each("param")) {
        Parameter parameter = read_parameter(keys, objections);
        const auto is_same = [&](const Parameter& other) {
            return equal_ignoring_case(other.name, parameter.name);
        };
        if (std::ranges::any_of(tuning.parameters, is_same) || entrant.option(parameter.name)) {
            objections.raise("{} is tuned, so no other -param or option. may set it", quote(parameter.name));
        }
        tuning.parameters.push_back(std::move(parameter));
    }
    if (tuning.parameters.empty()) {
        objections.raise("say what to tune, as in -param name=Weights.man start=100 min=50 max=200");
    }
    return tuning;
}

}  // namespace parlour::match
