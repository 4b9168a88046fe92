#pragma once

#include <memory>
#include <set>
#include <string>

#include "engine/session/context.hpp"
#include "engine/session/options.hpp"

namespace parlour::engine {

/// One session's use of the shelf.
class SessionTables {
public:
    /// Those for the present options, if there are any. They last until the next call.
    const tables::Library* open(const Options& options, Host& host) {
        library_ = host.shelf.library(options.table_path, *options.game, options.variant);
        return library_.get();
    }

    /// Names each file that has failed, once.
    void tell_faults(Outlet& outlet) {
        for (const std::string& fault : library_ ? library_->faults() : std::vector<std::string>()) {
            if (told_.insert(fault).second) {
                outlet.say(protocol::Remark{fault + ", and is not used"});
            }
        }
    }

private:
    std::shared_ptr<const tables::Library> library_;
    std::set<std::string> told_;
};

}  // namespace parlour::engine
