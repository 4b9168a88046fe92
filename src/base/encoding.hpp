#pragma once

#include <string>
#include <string_view>

namespace parlour {

/// A text file's bytes as UTF-8, with LF line endings and no byte-order mark. It takes UTF-8, UTF-16 in
/// either byte order, and Latin-1 with Windows' additions; and LF, CRLF or CR.
std::string decode_text(std::string_view bytes);

}  // namespace parlour
