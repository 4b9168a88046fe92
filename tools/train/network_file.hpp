#pragma once

#include <cstring>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "players/learnt_file.hpp"
#include "system/files.hpp"

namespace parlour::train {

template <typename Game>
players::LearntKind network_kind() {
    return players::LearntKind::network<Game::Encoder::shape>(Game::name);
}

template <typename Game>
bool is_network_file(const std::filesystem::path& file) {
    return network_kind<Game>().is_claimed_by(read_head(file, players::learnt_header_size));
}

/// Each of the `rules` is as `players::rules_line` has it.
template <typename Game>
std::string network_file_of(const nets::Network<Game::Encoder::shape>& network,
                            std::vector<std::string> rules) {
    return players::LearntFile{std::move(rules), bytes_of(std::span(&network, 1))}.bytes(
        network_kind<Game>());
}

/// For the line that names a run. There may be no network.
template <typename Network>
std::uint64_t digest_of(const Network* network) {
    return hash_text(bytes_of(std::span(network, network != nullptr ? 1 : 0)));
}

/// The network that `--from` names. It may have been made for any rules, unless some are `required`.
template <typename Game>
Result<std::unique_ptr<typename Game::Network>> read_network(const std::filesystem::path& path,
                                                             const RuleSet* required = nullptr) {
    const Result<std::string> bytes = read_file(path, players::largest_learnt_file);
    if (!bytes) {
        return bytes.error();
    }
    const auto file = players::LearntFile::read_and_verify(*bytes, network_kind<Game>());
    if (!file) {
        return file.error().within(printable(path.string()));
    }
    if (required != nullptr && !file->is_for(*required)) {
        return fail(errors::bad_file, "{} was made for {}, not for {}", printable(path.string()),
                    quote(join(file->rules, " and ")), quote(players::rules_line(*required)));
    }
    auto network = std::make_unique<typename Game::Network>();
    std::memcpy(network.get(), file->body.data(), sizeof *network);
    return network;
}

/// That of `--from`, or else a copy of the one that the engine has for these rules.
template <typename Game>
Result<std::unique_ptr<typename Game::Network>> network_to_play(const std::filesystem::path& path,
                                                                const RuleSet& rules) {
    if (!path.empty()) {
        return read_network<Game>(path);
    }
    const auto knowledge = Game::knowledge(rules);
    if (!knowledge) {
        return knowledge.error();
    }
    return std::make_unique<typename Game::Network>(*knowledge->network);
}

}  // namespace parlour::train
