#include "tests/support/vectors.hpp"

#include <fstream>
#include <stdexcept>

#include "base/text.hpp"

namespace parlour::test {

std::string data_path(std::string_view name) {
    return PARLOUR_TEST_DATA "/" + std::string(name);
}

std::vector<VectorRow> read_vectors(std::string_view name) {
    std::ifstream file(data_path(name));
    std::string header;
    std::getline(file, header);
    const auto columns = split(header, '\t');
    std::vector<VectorRow> rows;
    for (std::string line; std::getline(file, line);) {
        VectorRow row{.line = static_cast<int>(rows.size()) + 2};
        const auto fields = split(line, '\t');
        for (std::size_t index = 0; index < columns.size(); ++index) {
            row.fields.emplace(columns[index], fields.at(index));
        }
        rows.push_back(std::move(row));
    }
    if (rows.empty()) {
        throw std::runtime_error("no rows in " + data_path(name));
    }
    return rows;
}

}  // namespace parlour::test
