#pragma once

#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::test {

/// One line of a file of right answers.
struct VectorRow {
    int line = 0;
    std::map<std::string, std::string> fields;

    const std::string& operator[](const std::string& column) const { return fields.at(column); }

    friend std::ostream& operator<<(std::ostream& out, const VectorRow& row) {
        return out << "line " << row.line;
    }
};

/// The path of a file in tests/data.
std::string data_path(std::string_view name);

/// The rows of a tab-separated file in tests/data. Throws if there are none.
std::vector<VectorRow> read_vectors(std::string_view name);

}  // namespace parlour::test
