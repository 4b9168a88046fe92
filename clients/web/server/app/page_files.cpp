#include "clients/web/server/app/page_files.hpp"

#include <array>

#include "base/embed.hpp"

namespace parlour::web {

PARLOUR_EMBED(page_html, "index.html")
PARLOUR_EMBED(page_script, "main.js")
PARLOUR_EMBED(page_script_gzipped, "main.js.gz")
PARLOUR_EMBED(page_style, "main.css")
PARLOUR_EMBED(page_style_gzipped, "main.css.gz")
PARLOUR_EMBED(page_icon, "icon.svg")
PARLOUR_EMBED(page_wood, "wood.svg")

std::optional<HttpAnswer> page_file(std::string_view path, bool takes_gzip) {
    struct File {
        std::string_view path;
        std::string_view type;
        std::string_view bytes;
        std::string_view gzipped;
    };
    for (const File& file : std::to_array<File>(
             {{"/", "text/html; charset=utf-8", page_html()},
              {"/main.js", "text/javascript; charset=utf-8", page_script(), page_script_gzipped()},
              {"/main.css", "text/css; charset=utf-8", page_style(), page_style_gzipped()},
              {"/icon.svg", "image/svg+xml", page_icon()},
              {"/wood.svg", "image/svg+xml", page_wood()}})) {
        if (file.path == path) {
            const bool is_gzipped = takes_gzip && !file.gzipped.empty();
            return HttpAnswer{.body = std::string(is_gzipped ? file.gzipped : file.bytes),
                              .type = file.type,
                              .is_gzipped = is_gzipped};
        }
    }
    return std::nullopt;
}

}  // namespace parlour::web
