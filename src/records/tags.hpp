#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::records {

struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// Tags in the order in which they were set. Names ignore case.
class Tags {
public:
    Tags() = default;
    Tags(std::initializer_list<Tag> tags);

    std::optional<std::string> find(std::string_view name) const;
    /// Replaces the value of a tag that is there already.
    void set(std::string_view name, std::string_view value);
    void erase(std::string_view name);

    std::size_t size() const { return tags_.size(); }
    bool empty() const { return tags_.empty(); }
    auto begin() const { return tags_.begin(); }
    auto end() const { return tags_.end(); }

    friend bool operator==(const Tags&, const Tags&) = default;

private:
    std::vector<Tag> tags_;
};

}  // namespace parlour::records
