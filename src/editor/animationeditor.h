#pragma once

#include "document/document.h"

#include <QWidget>

class AnimationPreview;
class AnimationStrip;
class FieldForm;
class QLabel;
class TilesetView;

// Some tiles of one of a level's tilesets.
struct PickedTiles
{
    int tileset = -1;
    QList<int> ids;

    // Null if the level has no such tileset, or its file is missing.
    const Tileset *tilesetIn(const Level &level) const
    {
        const Tileset *found =
            tileset >= 0 && tileset < level.tilesets.size() ? &level.tilesets[tileset] : nullptr;
        return found && found->loaded ? found : nullptr;
    }

    bool operator==(const PickedTiles &) const = default;
};

// The animation of the first of the picked tiles.
class AnimationEditor : public QWidget
{
    Q_OBJECT

public:
    explicit AnimationEditor(Document &document);

    void setTiles(const PickedTiles &picked);

protected:
    void showEvent(QShowEvent *) override { follow(); }

private:
    using Frames = QList<AnimationFrame>;

    Frames framesIn(const Level &level) const;
    void setFrames(Level &level, const Frames &frames) const;
    void commit(const QString &label, const Frames &frames, const QList<int> &selected);
    void addDurations();
    void follow();
    void followSelection();

    void append(Frames frames, const QList<int> &ids);
    void removeSelected();
    void moveSelected(int by);
    void reorder(const QList<int> &oldRows);

    Document &m_document;
    PickedTiles m_picked;
    QLabel *m_heading;
    AnimationPreview *m_preview;
    AnimationStrip *m_strip;
    FieldForm *m_duration;
    TilesetView *m_sheet;
    QAction *m_usePicked = nullptr;
    QList<QAction *> m_selectionActions;
};
