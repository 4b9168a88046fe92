#pragma once

#include <fstream>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::match {

/// A file that stood where an output goes, and has been moved aside. It is removed only if all of it is
/// written again; otherwise the user is told, at the end, where it is.
class EarlierFile {
public:
    /// Null if there was nothing to keep.
    static Result<std::unique_ptr<EarlierFile>> move_aside(const std::string& path);

    EarlierFile(std::string path, std::string kept);
    EarlierFile(const EarlierFile&) = delete;
    EarlierFile& operator=(const EarlierFile&) = delete;
    ~EarlierFile();

    /// Notes an entry that the output now has. The earlier file may lack some, and its last may be torn.
    void strike_off(std::string_view entry);

private:
    std::string path_;
    std::string kept_;
    /// Stands at the first entry that has not been struck off.
    std::ifstream rest_;
    bool is_removed_ = false;
};

}  // namespace parlour::match
