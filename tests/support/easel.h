#pragma once

#include "editor/tilesetview.h"
#include "support/art.h"
#include "support/editor.h"

#include <QTest>

// The editor on an empty tile layer, with cells addressed as they lie at speed 1.
class Easel : public Editor
{
public:
    explicit Easel(const Document::Edit &prepare = [](Level &) {})
    {
        Level level = levelWithTiles({30, 20}, {320, 180});
        level.background = Qt::black;
        Picture &sheet = level.tilesets[0].sheet;
        sheet.path = folder.write("tiles.png", sheet.pixels);
        addTileLayer(level).name = "ground";
        prepare(level);
        window.document().open(level, {}, false);
        window.view().lookAt({240, 160}, 1);
        QCoreApplication::processEvents();
    }

    // In the scene's widget.
    QPoint place(QPointF point)
    {
        return ((point - window.view().pointShownAt({})) * camera().zoom() + QPointF(0.25, 0.25)).toPoint();
    }
    QPoint at(QPoint cell) { return place(cell * 16 + QPoint(8, 8)); }

    void mouse(QTest::MouseAction action, QPoint point, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button,
                          modifiers, scene()->mapTo(&window, point));
    }

    // One jump from end to end, as a very fast hand makes. Between level points, and below between cells.
    void pull(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton)
    {
        mouse(QTest::MousePress, place(from), modifiers, button);
        mouse(QTest::MouseMove, place(to), modifiers);
        mouse(QTest::MouseRelease, place(to), modifiers, button);
    }

    void stroke(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                Qt::MouseButton button = Qt::LeftButton)
    {
        pull(from * 16 + QPoint(8, 8), to * 16 + QPoint(8, 8), modifiers, button);
    }

    void tap(QPoint point, Qt::KeyboardModifiers modifiers = {}) { pull(point, point, modifiers); }

    void click(QPoint cell, Qt::KeyboardModifiers modifiers = {}) { stroke(cell, cell, modifiers); }
    void moveAway() { mouse(QTest::MouseMove, {5, -20}); }

    void pickTiles(int first, int last)
    {
        auto *tiles = window.findChild<TilesetView *>();
        drag(tiles->viewport(), tiles->cellRect({first - 1, 0}).center(),
             tiles->cellRect({last - 1, 0}).center());
    }

    QString rows(const QRect &area, const QString &name = "ground")
    {
        QString text;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                text += QString::number(gid::number(layer(name).cells.at({x, y})));
            text += ' ';
        }
        return text.trimmed().replace('0', '.');
    }

    Scratch folder;
};
