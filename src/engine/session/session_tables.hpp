#pragma once

#include <memory>
#include <set>
#include <string>

#include "base/text.hpp"
#include "engine/session/host.hpp"
#include "engine/session/options.hpp"
#include "engine/session/outlet.hpp"

namespace parlour::engine {

/// One session's use of the `TablebaseCache`.
class SessionTables {
public:
    /// Those for the present options, if there are any. They last until the next call.
    const tables::Tablebase* open(const SessionOptions& options, Host& host) {
        const auto rules = RuleSet::of(options.game_type(), options.rules());
        tablebase_ = rules ? host.tablebases.open(options.table_path, *options.game, *rules) : nullptr;
        hidden_folder_ = host.allowance.is_remote
                             ? printable((std::filesystem::path(options.table_path) / "").string())
                             : "";
        return tablebase_.get();
    }

    /// Names each file that has failed, once.
    void tell_faults(Outlet& outlet) {
        for (const std::string& fault : tablebase_ ? tablebase_->faults() : std::vector<std::string>()) {
            if (told_.insert(fault).second) {
                outlet.say(protocol::Remark{without_folder(fault) + std::string(protocol::unused_file),
                                            std::string(protocol::bad_table_warning)});
            }
        }
    }

private:
    std::string without_folder(std::string fault) const {
        const std::size_t start = fault.find(hidden_folder_);
        return start == std::string::npos ? fault : fault.erase(start, hidden_folder_.size());
    }

    std::shared_ptr<const tables::Tablebase> tablebase_;
    /// A remote client is not told the server's paths.
    std::string hidden_folder_;
    std::set<std::string> told_;
};

}  // namespace parlour::engine
