#pragma once

#include "motion/director.h"
#include "motion/herolook.h"

#include <QSet>

#include <deque>

// What is held down.
struct PlayInput
{
    bool left = false; // These steer the hero, or the camera if there is none.
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    QPointF push{};                   // On the camera, from -1 to 1 on each axis.
    std::optional<QPointF> pointer{}; // Level px from the game view's top-left corner.
};

// One moment of play.
struct PlayState
{
    double seconds = 0;
    QPointF camera;             // Its centre.
    std::optional<QRectF> hero; // Its box.
    int facing = 1;             // -1 is left.
    Pose pose = Pose::Idle;
    double poseSeconds = 0;
};

// How a run through endless terrain went.
struct Score
{
    double distance = 0; // The furthest from its start, along x.
    int coins = 0;
};

// How far the hero drops from its start before it lands. 0 if it does not.
double fallToGround(const Level &level);

// A run through a level, as a value. It has no clock, and the same steps give the same run on any machine.
class Playtest
{
public:
    // `from` is where the hero's centre starts, instead of its own place.
    // With a `seed`, endless terrain that asks for it is new on each run, in an order that follows from that.
    explicit Playtest(const Level &level, std::optional<QPointF> from = {}, std::optional<int> seed = {});

    void setLevel(const Level &level); // Play goes on in it.
    const Level &level() const { return m_given; }

    PlayEvents step(const PlayInput &input);
    PlayEvents advance(double seconds,
                       const PlayInput &input); // As many steps as are due, a second's at most.

    PlayState state() const; // After the last step.
    PlayState shown() const; // Between the last two, by the time that advance() has left over.

    const World &world() const { return m_world; }
    const Director &director() const { return m_director; }
    const std::optional<Hero> &hero() const { return m_hero; }
    std::optional<HeroTile> heroTile() const; // Of shown(). Nothing for a hero with built-in art.

    const Score &score() const { return m_score; }
    const std::optional<Score> &lastScore() const { return m_lastScore; } // Of a run in endless terrain.
    const Score &bestScore() const { return m_bestScore; }                // Of those that have ended.

    const QSet<Origin> &collected() const { return m_collected; } // Without scattered ones that are far away.
    // Hides the hero's object, the zones and the coins collected, and gives terrain the seeds of this run.
    void clearScenery(Level &level) const;
    LayerId heroLayer() const { return m_object ? m_object->origin.layer : 0; }
    double deadlyDepth() const; // A walker that is wholly below this y has fallen out of the level.
    QSizeF heroSize() const { return m_fresh.box.size(); } // Also of one that would be built in.

    // Where the hero's centre can go without moving the camera. Nothing unless the camera follows.
    std::optional<QRectF> deadZone() const;

    // The hero's centre over the last minute that it moved in, a line from each respawn.
    QList<QPolygonF> trail() const;

    // The path of the walker's centre in a full jump from there: running left (-1) or right (1), or in place.
    QPolygonF jumpArc(QPointF centre, int direction) const;
    bool isBuried(QPointF centre) const;       // A hero there would be deep in a wall.
    QPointF groundBelow(QPointF centre) const; // Where a hero dropped there comes to stand, if within a view.

private:
    struct TrailPoint
    {
        QPointF centre;
        bool starts = false;
    };

    void readHero();
    void restart();
    void endRun(const PlayInput &input);
    Level forThisRun(const Level &level) const;
    bool crashes(const QRectF &box) const;
    void placeInTheOpen(QRectF &box) const;
    void collect(const Piece &coin);
    Collider collider(Body body) const;
    PlayEvents moveHero(Hero &hero, const PlayInput &input);
    bool keepsUp(Hero &hero, QPointF cameraMove) const;
    PlayEvents touch(const QRectF &from, const QRectF &to);
    QPointF pushOf(const PlayInput &input) const;
    PlayState snappedToPixels(PlayState state) const;
    void record(bool starts);

    Level m_given;
    std::optional<int> m_seed;
    int m_run = 0;
    World m_world;
    Director m_director;
    std::optional<QPointF> m_from;
    std::optional<HeroStart> m_object; // Points into the world's level.
    Hero m_fresh;                      // As it starts.
    std::optional<Hero> m_hero;

    qint64 m_steps = 0;
    qint64 m_poseSteps = 0;
    double m_due = 0; // The part of a step that advance() has left over.
    bool m_advances = false;
    bool m_jumpPending = false;
    bool m_hasBeenClear = true; // A flyer that starts walled in would otherwise crash on every step.
    std::optional<QPointF> m_idlePointer; // Where it lay when keys took over from it, or at a crash.
    PlayState m_before;
    PlayState m_now;
    QSet<Origin> m_collected;
    std::deque<std::pair<Origin, double>>
        m_scatteredCoins; // Those of m_collected, oldest first, each with its x.
    double m_startX = 0;
    Score m_score;
    std::optional<Score> m_lastScore;
    Score m_bestScore;
    std::deque<TrailPoint> m_trail;
};
