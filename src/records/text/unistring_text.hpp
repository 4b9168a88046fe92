#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>

namespace parlour::records {

/// Takes over the text that a libunistring call allocated. Null stands for no memory.
inline std::string adopt_text(std::uint8_t* text, std::size_t length) {
    const std::unique_ptr<std::uint8_t, decltype(&std::free)> owner(text, std::free);
    if (!owner) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(text), length};
}

}  // namespace parlour::records
