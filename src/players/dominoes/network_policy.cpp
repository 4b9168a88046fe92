#include "players/dominoes/network_policy.hpp"

#include <array>
#include <bit>
#include <span>
#include <type_traits>

#include "players/dominoes/x86_lanes.hpp"

namespace parlour::dominoes {
namespace {

#ifdef PARLOUR_AVX2
template <typename Cpu>
using LanesOf = std::conditional_t<std::is_same_v<Cpu, portable::Cpu>, int, EightLanes<Cpu>>;
#else
template <typename Cpu>
using LanesOf = int;
#endif

}  // namespace

NetworkPolicy::NetworkPolicy(const Network& network, InstructionSet set, const Settings& settings)
    : network_(&network),
      set_(set),
      kernel_(set),
      number_(nearest_policy(settings)),
      linear_(&fitted_policies()[number_].policy),
      stride_(usual_pace(settings).stride) {}

int NetworkPolicy::worth_of(Play play, const Position& position, const CommonKnowledge& common) const {
    return kernel_(*network_, inputs_for(play, position, common))[0];
}

nets::Inputs<Encoder::shape> NetworkPolicy::inputs_for(Play play, const Position& position,
                                                       const CommonKnowledge& common) const {
    const Outlook outlook(position, common);
    RatedPlays<int> rated;
    linear_->rate(rated, only(play, position.table), outlook);
    return Encoder(outlook, common, number_, stride_).encode(rated).inputs(0);
}

/// The network is slower than the linear policy, so it judges only the plays that come near by that.
template <typename Lanes>
PlayCode NetworkPolicy::judge_near(PlaySet plays, const Position* position,
                                   const CommonKnowledge* common) const {
    constexpr int near = 700;
    const Outlook outlook(*position, *common);
    std::array<RatedPlays<Lanes>, (most_plays - 1) / width_of<Lanes> + 1> room;
    std::size_t used = 0;
    BestPlay linear;
    for (; plays != 0; plays = left_over<Lanes>(plays), ++used) {
        linear_->rate(room[used], plays, outlook);
        linear.consider(room[used].ends.code, room[used].worth);
    }
    const std::span batches(room.data(), used);
    const int too_little = linear.worth() - near - 1;
    int contenders = 0;
    for (const RatedPlays<Lanes>& rated : batches) {
        contenders += std::popcount(lanes_where(rated.worth > too_little));
    }
    if (contenders == 1) {
        return linear.code();
    }

    const Encoder encoder(outlook, *common, number_, stride_);
    BestPlay best;
    for (const RatedPlays<Lanes>& rated : batches) {
        if (const LaneSet lanes = lanes_where(rated.worth > too_little); lanes != 0) {
            const auto encoded = encoder.encode(rated);
            for (const int lane : EachBit(lanes)) {
                best.consider(in_lane(rated.ends.code, lane), kernel_(*network_, encoded.inputs(lane))[0]);
            }
        }
    }
    return best.code();
}

/// Each has its worth in place of a chance.
template <typename Lanes>
Candidates NetworkPolicy::judge_all(PlaySet plays, const Position* position,
                                    const CommonKnowledge* common) const {
    const Outlook outlook(*position, *common);
    const Encoder encoder(outlook, *common, number_, stride_);
    Candidates options;
    for (; plays != 0; plays = left_over<Lanes>(plays)) {
        RatedPlays<Lanes> rated;
        linear_->rate(rated, plays, outlook);
        const auto encoded = encoder.encode(rated);
        for (const int lane : EachBit(lanes_where(no_play > rated.ends.code))) {
            options.push_back({play_of(in_lane(rated.ends.code, lane), position->table),
                               kernel_(*network_, encoded.inputs(lane))[0]});
        }
    }
    return options;
}

Candidates NetworkPolicy::options(const Position& position, const CommonKnowledge& common,
                                  int halving) const {
    return weighed_plays(position, halving, [&](PlaySet plays) {
        return with_widest_cpu(set_, [&]<typename Cpu>(Cpu /*cpu*/) {
            return Cpu::template run<&NetworkPolicy::judge_all<LanesOf<Cpu>>>(*this, plays, &position,
                                                                              &common);
        });
    });
}

PlayCode NetworkPolicy::best_of(PlaySet plays, const Position& position,
                                const CommonKnowledge& common) const {
    return with_widest_cpu(set_, [&]<typename Cpu>(Cpu /*cpu*/) {
        return Cpu::template run<&NetworkPolicy::judge_near<LanesOf<Cpu>>>(*this, plays, &position, &common);
    });
}

PlayCode NetworkPolicy::best_linear_of(PlaySet plays, const Position& position,
                                       const CommonKnowledge& common) const {
    return with_widest_cpu(set_, [&]<typename Cpu>(Cpu /*cpu*/) {
        return Cpu::template run<&Policy::best_of<LanesOf<Cpu>>>(*linear_, plays, &position, &common);
    });
}

}  // namespace parlour::dominoes
