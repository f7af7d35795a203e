#pragma once

#include "check/memory.h"
#include "check/problem.h"
#include "level/layertree.h"
#include "level/progress.h"

#include <QCoreApplication>

// Where the game's camera goes on one size of screen.
struct Reach
{
    QSize view;
    QPointF start;
    QRectF cameras;          // Centres. A side may be 0.
    PerAxis<bool> isEndless; // `cameras` then ends only because it has to.
    double trimmed = 0;      // Px cut from each side of the default view, where it is wider than the level.
};

// A visible layer that is no group.
struct Leaf : FlatLayer
{
    qsizetype index = 0; // Among the leaves, from the back.
    PerAxis<Loop> loops;
    QRectF content; // Level px from its point (0, 0), without repeats.
    QRectF swept{}; // All of it that any camera shows, measured likewise.

    bool canHide() const { return layer->blend == Blend::Normal; }
    bool hasArt() const; // A picture, tiles or tile objects.
};

// The level as the rules look at it. Screen coordinates are level px from the game view's corner.
class Survey
{
    Q_DECLARE_TR_FUNCTIONS(Survey)

public:
    Survey(const Level &checked, CheckMemory &kept, Progress &progress);

    const Level &level;
    CheckMemory &memory;
    QRectF bounds;
    QList<Leaf> leaves;   // Back to front.
    QList<Reach> reaches; // The game view's comes first.

    void yield() const { m_progress.advance(0); } // Throws Cancelled if the check is no longer wanted.

    bool isPlayfield(const Leaf &leaf) const { return m_playfield.contains(leaf.layer->id); }
    bool isBackdrop(const Leaf &leaf) const; // Scenery that is meant to span the screen.
    bool isBehindPlayfield(const Leaf &leaf) const { return leaf.index < m_firstPlayed; }

    QPointF originOnScreen(const FlatLayer &flat, const Sight &sight) const;

    // The least and the greatest originOnScreen() on an axis, over all cameras and all time.
    std::pair<double, double> travel(const FlatLayer &flat, const Reach &reach, Axis axis) const;

    // Cameras along an axis at which a part of the layer, from `low` to `high`, is on the screen: the first
    // and the last of them and up to `most` in all, the nearest to the start first.
    QList<double> camerasShowing(const Leaf &leaf, const Reach &reach, Axis axis, double seconds, double low,
                                 double high, int most) const;

    // What the layer alone draws in a part of the screen. Null if that is nothing.
    QImage look(const Leaf &leaf, const Sight &sight, const QRect &area) const;

    QString describe(const Sight &sight) const; // A whole sentence.

private:
    Progress &m_progress;
    QSet<LayerId> m_playfield;
    qsizetype m_firstPlayed = 0;
    double m_fastest = 1;
};

inline constexpr double endless = 1e13; // Level px.

// The point that has `value` on the axis and `other` across it.
inline QPointF pointOn(Axis axis, double value, double other)
{
    return axis == Axis::X ? QPointF(value, other) : QPointF(other, value);
}

// A leaf's content along an axis, from its point (0, 0); endless where it loops.
std::pair<double, double> spanOf(const Leaf &leaf, Axis axis);

// The repeat that is in the middle of the screen.
double repeatInView(const Survey &survey, const Leaf &leaf, const Sight &sight, Axis axis);

int colorDistance(QRgb a, QRgb b);             // In the channel that differs most.
QString layerName(const Layer &layer);         // For a message, which puts it in quotation marks.
QString decimal(double value, int places = 3); // As the user's language writes it.
QString pixelCount(double length);             // Rounded up.

QString sentences(const QStringList &whole); // One after another.
