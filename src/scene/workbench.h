#pragma once

#include "document/document.h"
#include "level/objectgeometry.h"
#include "motion/layerspace.h"
#include "scene/objectfinder.h"
#include "scene/tool.h"

class Hand;
class QPainter;
class SceneView;

// What is in the user's hand: the tool, the stamp, the selection and the layers they work on.
// It passes the pointer to the tool, and decides what the view shows besides the level.
class Workbench : public QObject
{
    Q_OBJECT

public:
    // All but the first two work on object layers.
    enum class Mode { Tiles, Layer, Select, Nodes, Rectangle, Ellipse, Point, Polygon, Text, Tile, Template };

    Workbench(Document &document, SceneView &view);
    ~Workbench() override;

    Document &document() const { return m_document; }
    SceneView &view() const { return m_view; }

    // The tool follows the current layer's kind, and taking up a tool asks for a layer that suits it.
    void setLayers(const QList<LayerId> &selected, LayerId current);
    const QList<LayerId> &selectedLayers() const { return m_selected; }
    LayerId currentLayer() const { return m_current; }
    Mode mode() const { return m_mode; }
    bool isOnObjects() const { return m_mode > Mode::Layer; }
    void setMode(Mode mode);
    Tool::Kind tool() const { return m_tool; } // For tiles.
    void setTool(Tool::Kind tool);

    const Paint &paint() const { return m_paint; }
    void setStamp(const Stamp &stamp); // Also takes up a tool that puts it down.
    void setTerrain(const std::optional<WangInk> &terrain);
    void setRandom(bool on);
    const Shared<Template> &heldTemplate() const { return m_template; }
    void setTemplate(const Shared<Template> &prototype);
    Snap snap(Qt::KeyboardModifiers modifiers) const; // Ctrl switches the grid on or off.
    Snap snap() const { return snap(m_modifiers); }
    void setSnap(Snap snap) { m_snap = snap; }

    void setSelection(const Cells &selection);
    const ObjectSelection &objects() const { return m_objects; }
    void selectObjects(const ObjectSelection &objects);
    // An edit that returns the objects to select afterwards.
    using ObjectEdit = std::function<ObjectSelection(Level &, const ObjectSelection &)>;
    void changeObjects(const QString &label, const ObjectEdit &edit, Gesture gesture = 0);
    bool offerKey(int key); // To the tool. Returns whether it had a use for it.
    void escape();          // Cancels the work in progress, or else clears the selection.

    void setViewFilter(const Document::Edit &filter); // Changes the level for viewing alone, as solo does.
    // Comes before it. `isEdit` says that the level holds work in progress, and not just a tool's offer.
    using Dresser = std::function<void(Level &shown, bool isEdit)>;
    void setDresser(const Dresser &dresser);
    void setShowsGrid(bool on);
    void setHighlights(bool on);

    QString obstacle() const; // Why the tool can do nothing now; empty if it can.
    std::optional<QPoint> hoveredCell() const;
    bool isBusy() const;  // With a drag, or with a polygon that is not finished.
    void forgetPointer(); // Until it next moves.

    // For the hands. Points are as seen: where something on a layer of speed 1 would lie.
    std::optional<QPointF> pointer() const;
    Qt::KeyboardModifiers modifiers() const { return m_modifiers; }
    LayerSpace space(const FlatLayer &flat) const;
    // From a layer's own pixels, through the repeat of it that was last worked on.
    QTransform toSeen(const FlatLayer &flat) const;
    void workOnRepeat(LayerId layer, QPointF repeat) { m_repeats[layer] = repeat; }
    ObjectFinder &finder() { return m_finder; }
    void show();

signals:
    void handChanged();
    void toolTaken(Tool::Kind tool);
    void hoverChanged();
    void objectsChanged(); // Which ones are selected.
    void stampsOutdated(); // Tile numbers may mean other tiles now.
    void layersWanted(const QList<LayerId> &ids);
    void textWanted(); // The words of the selected object are to be typed.
    void objectMenuWanted();
    void refused(const QString &reason);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Hand &hand() const;
    std::optional<LayerId> selectedOfKind(LayerKind kind) const;
    void askForLayer(LayerKind kind);
    void followDocument();
    void follow();
    void track();
    void press(Qt::MouseButton button, bool isSecondClick);
    void release();
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;

    Document &m_document;
    SceneView &m_view;
    Level m_level; // As it was when the selected objects were counted.
    Document::Edit m_viewFilter;
    Dresser m_dresser;
    QList<LayerId> m_selected;
    LayerId m_current = 0;
    QMap<LayerKind, LayerId> m_lastOfKind;

    Mode m_mode = Mode::Tiles;
    bool m_keepsMode = false; // Moving layers was asked for, and did not just come with a backdrop.
    Tool::Kind m_tool = Tool::Kind::Brush;
    std::map<Mode, std::shared_ptr<Hand>> m_hands;
    Paint m_paint;
    Shared<Template> m_template;
    Snap m_snap = Snap::Pixels;
    ObjectSelection m_objects;
    ObjectFinder m_finder;
    QHash<LayerId, QPointF> m_repeats;
    bool m_showsGrid = false;
    bool m_highlights = false;

    std::optional<QPointF> m_pointer; // In the view.
    Qt::KeyboardModifiers m_modifiers;
    Qt::MouseButton m_button = Qt::NoButton;
};
