#pragma once

#include "level/layer.h"
#include "render/actor.h"

#include <QObject>

class QPainter;
class Workbench;

// Shows a hero that has no tile as it will look in play, for as long as nothing is played.
class HeroStandIn : public QObject
{
public:
    explicit HeroStandIn(Workbench &bench);

private:
    struct Search
    {
        ObjectList objects;
        const Object *hero = nullptr; // On a page of theirs; an edit of that page starts a new search.
    };

    void draw(QPainter &painter, const QTransform &levelToScreen);
    const Object *heroIn(const Layer &layer);
    void dress(const Object &hero);

    Workbench &m_bench;
    QHash<LayerId, Search> m_searches;  // So that a frame does not go through every object.
    std::pair<Object, QSize> m_dressed; // The hero and the tile size that the actor is for.
    std::optional<Actor> m_actor;
};
