#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

// The text between a comment's braces, and the two commands of Parlour's own that it may hold. Both keep in
// a comment what Aualé would refuse outside one.
namespace parlour::records {

/// Printable, with single spaces and no closing brace.
std::string clean_comment(std::string_view text);

/// Clean, and with nothing that would be read back as one of the commands below.
std::string inert_comment(std::string_view text);

/// `[%more 7. F f]` opens a comment, and holds the rest of the main line.
std::string more_command(std::string_view moves);
/// Removes that command from the comment, and returns its moves.
std::string take_more_command(std::string& comment);

/// `[%ply 3 <too slow> (2. A (2. B))]` holds a ply's annotation, with `<` and `>` for its braces. A
/// character of `also_escaped`, or one that the command itself uses, becomes `\` and its hexadecimal code.
std::string ply_command(std::size_t ply, std::string_view annotation, std::string_view also_escaped = {});
/// Removes each such command from the comment, and adds its annotation to that ply's.
void take_ply_commands(std::string& comment, std::map<std::size_t, std::string>& annotations);

}  // namespace parlour::records
