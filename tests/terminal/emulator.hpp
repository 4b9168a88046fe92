#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clients/terminal/kit/text_style.hpp"

namespace parlour::test {

/// As much of a terminal as the client uses. It notes what a player would see go wrong.
class Emulator {
public:
    explicit Emulator(terminal::Window window);

    void feed(std::string_view bytes);
    /// Also blanks the screen.
    void resize(terminal::Window window);
    /// The rows, without trailing spaces.
    std::string text() const;
    bool shows(std::string_view words) const { return text().find(words) != std::string::npos; }
    /// The column and row at which some text begins. Throws if it is not on the screen.
    std::pair<int, int> find(std::string_view words) const;

    /// Lines that ran past the edge or off the top.
    int spills() const { return spills_; }
    /// Whether the main screen is showing, with its cursor, and clicks are not reported.
    bool is_as_found() const { return !is_spare_screen_ && !hides_cursor_ && !reports_clicks_; }

private:
    void obey(std::string_view parameters, char command);
    void new_line();
    /// The bytes of one character or sequence, or 0 if they have not all come.
    std::size_t take(std::string_view bytes);

    terminal::Window window_;
    std::vector<std::vector<std::string>> rows_;
    std::string pending_;
    int column_ = 0;
    int row_ = 0;
    int spills_ = 0;
    bool is_spare_screen_ = false;
    bool hides_cursor_ = false;
    bool reports_clicks_ = false;
};

std::string without_colours(std::string_view bytes);

}  // namespace parlour::test
