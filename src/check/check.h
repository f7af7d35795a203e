#pragma once

#include "check/problem.h"
#include "level/progress.h"

#include <memory>

struct CheckMemory;

// Finds a level's mistakes. It remembers what it has learnt of pictures and layers, so checking an edited
// level again is quicker. Any one thread may use it at a time.
class Checker
{
public:
    Checker();
    ~Checker();
    Q_DISABLE_COPY_MOVE(Checker)

    Problems check(const Level &level, Progress &progress); // In the order of the rules. Throws Cancelled.

private:
    std::unique_ptr<CheckMemory> m_memory;
};
