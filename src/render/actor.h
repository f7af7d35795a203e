#pragma once

#include "render/frame.h"
#include "render/sprite.h"

#include <QTransform>

// A picture that moves on every frame, among the cached layers: the hero.
struct Actor
{
    QImage sheet;
    QRect area; // In the sheet.
    Gid flips = 0;
    Ink ink;
    QRectF box;       // Level px.
    LayerId over = 0; // The layer that it is drawn just in front of. In front of all if that does not show.
};

void addActor(Frame &frame, const Actor &actor, const QTransform &levelToScreen, QSize screen);
