#include "editor/backdropremark.h"

#include "motion/parallax.h"
#include "render/stills.h"

#include <QCoreApplication>

QString remarkOnBackdrops(const Level &level, const QList<LayerId> &added, QPointF camera)
{
    const QSize view = gameView(level);
    const double zoom = 256.0 / std::max(view.width(), view.height());
    Progress unwatched;
    Level without = level;
    for (const LayerId id : added)
        findLayer(without, id)->visible = false;
    if (renderGameView(level, camera, view, zoom, 0, unwatched)
        == renderGameView(without, camera, view, zoom, 0, unwatched))
        return QCoreApplication::translate(
            "Backdrops",
            "What you added is hidden from here. Drag it up into view, or lower its Position Y.");
    if (const double scale = findLayer(level, added.first())->scale; scale != 1)
        return QCoreApplication::translate("Backdrops", "Scaled by %L1 to fill the game view. The exports "
                                                        "keep that; Tiled shows the pictures unscaled.")
            .arg(scale);
    return {};
}
