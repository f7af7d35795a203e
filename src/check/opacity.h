#pragma once

#include "check/survey.h"

// Proves that parts of a picture or a tile layer let nothing through, at any time. When in doubt it says no.
class Opacity
{
public:
    Opacity(const Survey &survey, const Leaf &leaf) : m_survey(survey), m_leaf(leaf) {}

    bool isPossible() const;
    bool covers(const QRectF &area); // Level px from the layer's point (0, 0).

private:
    bool coversCells(const QRect &cells);
    bool fillsCell(int number);

    const Survey &m_survey;
    const Leaf &m_leaf;
    QHash<int, bool> m_fillsCell; // By tile number.
    std::vector<Gid> m_row;
    std::optional<QPoint> m_lastHole; // In a picture. It often settles the next question too.
};
