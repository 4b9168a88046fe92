#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "players/dominoes/deals.hpp"
#include "players/dominoes/network_policy.hpp"
#include "players/dominoes/sampling.hpp"
#include "search/limits.hpp"

namespace parlour::dominoes {

/// How likely a deal makes the plays that the other seats chose: a seat that let twenty points go probably
/// could not score them. No deal is ruled out.
class Likelihood {
public:
    /// `deals` must outlive it.
    Likelihood(const View& view, const Deals& deals);

    /// Judges the plays by a network, which too must outlive this, in place of the linear policy.
    void use(const NetworkPolicy& network, const Sampling& sampling);

    /// As the view leaves it.
    const CommonKnowledge& common() const { return common_; }
    /// Whether every deal is as likely as any other.
    bool is_flat() const { return choices_.empty(); }

    /// Of the deal with this number. It gives up once the product falls below `needed`.
    std::uint64_t of(std::uint64_t number, std::uint64_t needed, search::Nodes& nodes) {
        Product& product = products_[number & (products_.size() - 1)];
        if (product.deal != number) {
            product = {number};
        }
        const auto goes_on = [&] { return product.choices < choices_.size() && product.value >= needed; };
        if (goes_on()) {
            const Deals::Deal deal = deals_->at(number);
            for (; goes_on(); ++nodes) {
                product.value =
                    product.value / search::certain * chance_of(choices_[product.choices++], deal);
            }
        }
        return product.value;
    }

private:
    /// A play by another seat that may have had others.
    struct Choice {
        std::size_t event;
        Play play;
        /// The hands have their true sizes, and nothing else of them is used.
        Position position;
        CommonKnowledge common;
    };

    /// Of the chances of a deal's first so many choices.
    struct Product {
        std::uint64_t deal = 0;
        std::size_t choices = 0;
        std::uint64_t value = std::uint64_t{1} << 63;
    };

    int chance_of(Choice& choice, const Deals::Deal& deal) const {
        Position& position = choice.position;
        position.hands[position.turn] =
            deals_->received(deal, position.turn, choice.event) & ~choice.common.played;
        const Candidates options = network_ != nullptr
                                       ? network_->options(position, choice.common, sampling_.halving)
                                       : policy_->options(position, choice.common);
        const int chance = std::ranges::find(options, choice.play, &search::Candidate<Play>::move)->chance;
        const int whim = search::certain * sampling_.whim / 100;
        return chance * (search::certain - whim) / search::certain + whim / static_cast<int>(options.size());
    }

    const Deals* deals_;
    const Policy* policy_;
    const NetworkPolicy* network_ = nullptr;
    Sampling sampling_;
    CommonKnowledge common_;
    std::vector<Choice> choices_;
    /// Late in a hand there are many choices but few deals, and each comes up often. Its size is a power
    /// of 2.
    std::vector<Product> products_ = {Product{}};
};

}  // namespace parlour::dominoes
