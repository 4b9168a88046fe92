#include "clients/core/saves/autosave.hpp"

#include <utility>

namespace parlour::core {

Result<void> Autosave::save(std::string_view record, SavedGames::Stage stage, Durability durability) {
    if (name_.empty() || (durability == Durability::synced && file_ != games_.newest())) {
        name_ = games_.next_name(*type_);
    }
    const auto stored = games_.store(stage, name_, record, durability);
    if (!stored) {
        return stored.error();
    }
    if (*stored != file_) {
        static_cast<void>(SavedGames::remove(std::exchange(file_, *stored)));
    }
    return {};
}

}  // namespace parlour::core
