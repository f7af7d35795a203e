#pragma once

#include "level/grid.h"
#include "web/weblevel.h"

// level.js, which resources/web/shared/placement.js describes. The atlas must be finished.
QByteArray levelScript(const WebLevel &web, const QString &title, const js::Members &more);

// What the view stays inside, grown about its middle where the view is larger.
QByteArray boundsLiteral(const QRectF &bounds, QSize view);

// An object's place and shape in Tiled's words, with x and y at its top-left corner before it is turned.
js::Members objectMembers(const Level &level, const Grid &grid, const Object &object);
Properties propertiesOf(const Level &level, const Object &object); // With those it inherits.
