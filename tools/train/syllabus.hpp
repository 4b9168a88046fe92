#pragma once

#include <string>
#include <string_view>

#include "base/crew.hpp"
#include "base/result.hpp"
#include "tools/train/course.hpp"

namespace parlour::train {

struct BookOrder {
    int positions = 0;
    /// For each of them.
    search::Nodes nodes = 0;
};

/// What can be made for one board game, and the settings that made what is built in.
struct Syllabus {
    std::string_view game;
    Course course;
    BookOrder book_order;
    /// Each returns the bytes of a file.
    Result<std::string> (*train_network)(const Course& course, const Crew& crew);
    std::string (*write_book)(const BookOrder& order, const Crew& crew);
};

Syllabus merrills_syllabus();
Syllabus oware_syllabus();

}  // namespace parlour::train
