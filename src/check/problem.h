#pragma once

#include "level/level.h"

#include <functional>

// One moment of the game.
struct Sight
{
    QSize view;
    QPointF camera; // Its centre.
    double seconds = 0;
};

// Where a problem shows.
struct Sighting
{
    Sight sight;
    QRectF area; // Level px from the point (0, 0) of the problem's layer. A line has a side of 0.
};

// Made for the level that was checked, and for no later one. It does one of three things.
struct Fix
{
    QString label;
    std::function<void(Level &)> edit{};
    std::function<void(Level &, const QString &folder)> editWithFile{}; // Writes a new file there, or throws.
    bool locates = false; // The user is to find the file that is the problem's subject.
};

enum class Severity { Warning, Error };

struct Problem
{
    QString message;
    LayerId layer = 0; // 0 if it is the level's.
    QString subject{}; // Tells apart a rule's problems on one layer.
    std::optional<Sighting> spot{};
    QList<Fix> fixes{}; // The likeliest first.
    QString rule{};     // These two come from the table of rules.
    Severity severity = Severity::Warning;

    bool isSameAs(const Problem &other) const
    {
        return rule == other.rule && layer == other.layer && subject == other.subject;
    }
};
using Problems = QList<Problem>;
