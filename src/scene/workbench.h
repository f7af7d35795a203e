#pragma once

#include "document/document.h"
#include "motion/layerspace.h"
#include "scene/tool.h"

#include <QPointF>

class QMouseEvent;
class QPainter;
class SceneView;

// What is in the user's hand: the tool, the stamp, the selection and the layers they work on.
// It turns the pointer into edits, and decides what the view shows besides the level.
class Workbench : public QObject
{
    Q_OBJECT

public:
    Workbench(Document &document, SceneView &view);
    ~Workbench() override;

    void setLayers(const QList<LayerId> &selected, LayerId current);
    void setViewFilter(const Document::Edit &filter); // Changes the level for viewing alone, as solo does.

    LayerId currentLayer() const { return m_current; }

    Tool::Kind tool() const { return m_tool; }
    void setTool(Tool::Kind tool);
    const Paint &paint() const { return m_paint; }
    void setStamp(const Stamp &stamp); // Also takes up the brush, unless the tool paints already.
    void setTerrain(const std::optional<WangInk> &terrain);
    void setSelection(const Cells &selection);
    void escape(); // Cancels the drag, or else clears the selection.
    void setRandom(bool on);
    void setShowsGrid(bool on);
    void setHighlights(bool on);

    QString obstacle() const; // Why the tool can do nothing now; empty if it can.
    std::optional<QPoint> hoveredCell() const;

signals:
    void handChanged();
    void hoverChanged();
    void stampsOutdated(); // Tile numbers may mean other tiles now.
    void refused(const QString &reason);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Drag
    {
        const Tool *tool;
        Qt::MouseButton button;
        Spot pressed;
        QPointF repeat; // Where the press was.
        Work work;
    };

    std::optional<LayerSpace> space() const;
    std::optional<Spot> pointedSpot() const;
    Spot spotAt(const LayerSpace &space) const;
    Work freshWork() const;
    void follow();
    void press(const QMouseEvent &event);
    void track();
    void apply(const Spot &spot);
    void release();
    bool cancelDrag();
    void show();
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;

    Document &m_document;
    SceneView &m_view;
    Document::Edit m_viewFilter;
    QList<LayerId> m_selected;
    LayerId m_current = 0;
    Tool::Kind m_tool = Tool::Kind::Brush;
    Paint m_paint;
    qsizetype m_tilesetCount = 0;
    bool m_showsGrid = false;
    bool m_highlights = false;

    std::optional<QPointF> m_pointer; // In the view.
    Qt::KeyboardModifiers m_modifiers;
    std::optional<Spot> m_spot;
    QRect m_marked;
    std::optional<QPointF> m_lastStrokeEnd; // Unrolled.
    std::optional<Drag> m_drag;
};
