#pragma once

#include <string>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace parlour {

/// The system's sentence for an `errno`.
inline std::string system_message(int number) {
    return std::generic_category().message(number);
}

/// An open file, pipe or socket, closed with its owner.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    explicit operator bool() const { return number_ >= 0; }
    /// Negative once closed, which `poll` skips.
    int number() const { return number_; }

    void close() {
        if (number_ >= 0) {
            ::close(std::exchange(number_, -1));
        }
    }

private:
    int number_ = -1;
};

}  // namespace parlour
