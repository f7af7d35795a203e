#pragma once

#include <cstddef>

// Asks for memory that is soon to be read, where the processor could not see it coming.
inline void prefetch([[maybe_unused]] const void *first, size_t bytes = 1)
{
    constexpr size_t cacheLine = 64;
    for (size_t offset = 0; offset < bytes; offset += cacheLine) {
#ifdef __GNUC__
        constexpr int secondLevel = 2;
        __builtin_prefetch(static_cast<const char *>(first) + offset, 0, secondLevel);
#endif
    }
}
