#pragma once

#include "clients/web/server/messages/request.hpp"
#include "clients/web/server/tables/table.hpp"

// The ways in which a table comes about.
namespace parlour::web {

/// A table that has yet to be given an id and written.
struct NewTable {
    records::Record record;
    core::Seats seats;
    TableFile file;
    /// The saved game that it goes on with.
    std::filesystem::path source;
};

/// A game that has yet to begin, by a request's rules, position and clock.
Result<records::Record> record_for(const Request& request);

/// With the request's seats, pace and leave for help.
Result<NewTable> table_for(records::Record record, const Request& request, const Visitor& host);

/// With the record's own seats, all of them on one screen.
NewTable resumed_table(records::Record record, const std::filesystem::path& source, const Request& request,
                       const Visitor& host);

/// Notes in the record of people at one screen that they allowed no help, so that their saved game knows.
void note_help(NewTable& plan);
bool bars_help(const records::Record& record);

/// The same people and bots, each one seat further on, and a fresh deal.
NewTable rematch_of(const Table& table);

}  // namespace parlour::web
