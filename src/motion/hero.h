#pragma once

#include "motion/collision.h"

#include <QFlags>

constexpr int stepsPerSecond = 120;
constexpr double stepSeconds = 1.0 / stepsPerSecond;

enum class PlayEvent { Jump = 1, Land = 2, Bounce = 4, Coin = 8, Hazard = 16, Respawn = 32, Zone = 64 };
Q_DECLARE_FLAGS(PlayEvents, PlayEvent)
Q_DECLARE_OPERATORS_FOR_FLAGS(PlayEvents)

enum class Pose { Idle, Run, Jump };

// What the player asks of the hero for one step.
struct Steering
{
    QPointF direction; // -1, 0 or 1 on each axis.
    bool jump = false;
    std::optional<QPointF> target{}; // A level point for a flyer to go to.
};

// A walker, a flyer or a bouncer.
class Hero
{
public:
    HeroSettings settings; // With its defaults filled in.
    QRectF box;
    QPointF velocity;
    int facing = 1; // -1 is left.
    bool grounded = false;

    Pose pose() const;
    PlayEvents step(Collider collider, const Steering &steering);
    void findFooting(const Collider &collider); // After it has been put somewhere.
    void leap();

    // Moves it sideways over slopes and small steps. Returns whether it went all the way.
    bool shove(const Collider &collider, double distance);

private:
    PlayEvents walk(Collider &collider, const Steering &steering);
    bool stride(const Collider &collider, double distance);
    void fall(const Collider &collider, bool holdsJump);
    void fly(Collider &collider, const Steering &steering);
    PlayEvents bounce(const Collider &collider, const Steering &steering);

    bool m_onOneWay = false;
    bool m_heldJump = false;
    double m_coyoteLeft = 0; // Seconds.
    double m_bufferLeft = 0;
    double m_dropLeft = 0;
};
