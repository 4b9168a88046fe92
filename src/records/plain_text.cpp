#include "records/plain_text.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace parlour::records {

Result<std::string> plain_text(std::string_view bytes, std::string_view name) {
    std::string text = decode_text(bytes);
    if (text.find('\0') != std::string::npos) {
        return fail(errors::bad_file, "{}: it is not text; a record must be saved as plain text",
                    printable(name));
    }
    int number = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (constexpr std::size_t longest = std::size_t{4} << 20; line.size() > longest) {
            return fail(errors::bad_file, "{}, line {}: a line may have at most {} bytes", printable(name),
                        number, longest);
        }
    }
    return text;
}

}  // namespace parlour::records
