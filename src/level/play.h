#pragma once

#include <QPointF>

// What a playtest is tuned by. Lengths are level px and times are seconds.

enum class CameraMode { Default, Free, Follow, Auto };
enum class Body { Walker, Flyer, Bouncer };

// The level's.
struct CameraSettings
{
    CameraMode mode = CameraMode::Default; // Follows the hero if there is one, and is free if not.
    QPointF border{-1, -1};                // Below 0: a third of the view. See borderOf().
    double smoothing = 0.08;
    double lookAhead = 0;
    bool platformSnap = false;
    QPointF speed{120, 0};
    bool edgeScroll = false;
    bool pixelSnap = false;

    bool operator==(const CameraSettings &) const = default;
};

// Of an object of class "camera".
struct ZoneSettings
{
    CameraMode mode = CameraMode::Default; // The level's.
    QPointF border{-1, -1};                // Below 0: the level's.
    QPointF speed{120, 0};                 // Used only if the zone's own mode is Auto.
    bool bounded = true;
    double blend = 0.5;

    bool operator==(const ZoneSettings &) const = default;
};

// Of an object of class "hero".
struct HeroSettings
{
    Body body = Body::Walker;
    double speed = 0; // For these three, 0 follows the tile size. See withDefaults().
    double jumpHeight = 0;
    double gravity = 0;
    double coyoteTime = 0.1;
    double jumpBuffer = 0.12;
    bool variableJump = true;
    int idleTile = -1; // Ids in the hero's tileset. -1 takes the tile of class "idle", "run" or "jump".
    int runTile = -1;
    int jumpTile = -1;

    bool operator==(const HeroSettings &) const = default;
};

// Of a tile, a collision shape or any other object.
struct PlatformSettings
{
    bool oneWay = false;
};
