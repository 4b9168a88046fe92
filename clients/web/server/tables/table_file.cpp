#include "clients/web/server/tables/table_file.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace parlour::web {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Visitor, token, is_owner)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, seats, holder, key, has_record)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TableFile, id, record, revision, is_over, places, watch_key, allows_help,
                                   pace, following_seats, saved, rating_news, next)

constexpr int table_file_version = 1;

bool Place::has(Seat seat) const {
    return std::ranges::count(seats, number_of(seat)) > 0;
}

bool TableFile::is_unsettled() const {
    return is_shared() && !std::ranges::all_of(places, &Place::has_record);
}

bool TableFile::is_in_play() const {
    return is_unsettled() && !std::all_of(places.begin() + 1, places.end(), std::mem_fn(&Place::is_open));
}

std::string TableFile::text() const {
    nlohmann::json object = *this;
    object["version"] = table_file_version;
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Result<TableFile> TableFile::parse(std::string_view text) try {
    const auto object = nlohmann::json::parse(text);
    if (object.at("version") != table_file_version) {
        return fail(errors::bad_file, "it was written by a later release");
    }
    auto file = object.get<TableFile>();
    if (file.places.empty() || file.places.front().is_open()) {
        return fail(errors::bad_file, "it has no host");
    }
    return file;
} catch (const nlohmann::json::exception& error) {
    return fail(errors::bad_file, "{}", printable(error.what()));
}

}  // namespace parlour::web
