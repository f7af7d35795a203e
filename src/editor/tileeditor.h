#pragma once

#include "editor/animationeditor.h"

class QTabWidget;

// A window beside the level for the picked tiles and for their tileset.
class TileEditor : public QWidget
{
    Q_OBJECT

public:
    enum class Page { Tiles, Tileset };

    // The actions become buttons on the two pages.
    TileEditor(Document &document, const QList<QAction *> &tileActions,
               const QList<QAction *> &tilesetActions, QWidget *parent);

    void setTiles(const PickedTiles &picked);
    void showPage(Page page);

private:
    void addTileFields();
    void addTilesetFields();
    void updateHeadings();

    Document &m_document;
    PickedTiles m_picked;
    QTabWidget *m_pages;
    QLabel *m_heading;
    QLabel *m_place;
    FieldForm *m_tileForm;
    FieldForm *m_tilesetForm;
    AnimationEditor *m_animation;
};
