#pragma once

#include "motion/camera.h"
#include "motion/hero.h"

// Moves the game's camera during play: by its mode, inside its bounds, from zone to zone.
class Director
{
public:
    struct Rules
    {
        CameraMode mode = CameraMode::Free;
        QPointF border;
        QPointF speed;
    };

    void setLevel(const World &world, bool hasHero);
    void cutTo(QPointF point, const Hero *hero);

    // `push` is from -1 to 1 on each axis. Returns whether the zone changed.
    bool step(const Hero *hero, QPointF push);

    QPointF centre() const { return m_centre; }
    QSize view() const { return m_camera.view(); }
    QRectF frame() const { return {m_centre - halfOf(view()), view()}; }
    QPointF inLevel(QPointF centre) const { return m_camera.inBounds(centre); }
    QPointF bottomLeft() const { return m_camera.bottomLeft(); }

    CameraMode mode() const { return m_rules.mode; } // Never Default.
    QPointF border() const { return m_rules.border; }
    QPointF lead() const { return m_lead; }          // The hero's centre plus this is what it follows.
    QPointF scroll() const { return m_rules.speed; } // Px per second; null unless the mode is Auto.
    bool isScrolling(Axis axis) const;               // False once it has met its bounds.
    bool isBlending() const { return m_blendLeft > 0; }
    const std::optional<Zone> &zone() const { return m_zone; }
    std::optional<QRectF> bounds() const { return boundsIn(m_zone ? &*m_zone : nullptr); }

    // Null stands for the level outside all zones.
    Rules rulesIn(const Zone *zone) const;
    std::optional<QRectF> boundsIn(const Zone *zone) const; // The zone's, or else the level's.

private:
    const Zone *zoneAt(QPointF point) const;
    void enter(const Zone *zone);
    void lookAhead(const Hero &hero);
    double follow(const Hero &hero, Axis axis, double centre) const;
    QPointF guided(const Hero *hero, QPointF centre) const;
    QPointF confined(QPointF centre) const;

    Camera m_camera; // Where the present rules want it; m_centre differs only during a blend.
    QPointF m_centre;
    CameraSettings m_settings;
    bool m_bounded = true;
    bool m_hasHero = false;
    QList<Zone> m_zones;
    std::optional<Zone> m_zone;
    Rules m_rules;

    QPointF m_blendFrom; // From the camera's aim, when the blend began.
    double m_blendSeconds = 0;
    double m_blendLeft = 0;
    bool m_heroInView = false;

    QPointF m_lead;
    int m_leadSide = 0;
    double m_turnedFor = 0; // Seconds.
    double m_fallingFor = 0;
    double m_groundY = 0; // Of the hero's centre, when it last stood.
};
