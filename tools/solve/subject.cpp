#include "tools/solve/subject.hpp"

namespace parlour::solve {

std::vector<Subject> subjects() {
    return {merrills_subject(), oware_subject()};
}

}  // namespace parlour::solve
