#pragma once

#include "editor/tileeditor.h"
#include "scene/workbench.h"

#include <QWidget>

class QComboBox;
class QMenu;
class TileNotice;

// The level's tilesets, to pick from, add to and edit.
class TilesetPanel : public QWidget
{
    Q_OBJECT

public:
    // Fills the menu with the commands.
    TilesetPanel(Document &document, Workbench &workbench, QMenu &menu);

    static bool isTilesetFile(const QString &path);

    // Tileset files are added as they are, one picture as a sheet and several as a collection.
    void add(const QStringList &paths);

    void followSheets(); // Their pictures have been read anew.

private:
    QMenu *addEditingCommands(QMenu &menu);
    void layOut(const QList<QAction *> &commands, const QList<QAction *> &viewing);
    PickedTiles picked() const;
    void showEditor(TileEditor::Page page);
    void followPick();
    void follow();
    void followStamp();
    void showChosen();
    void chooseFiles(const QString &title, const QString &filter, bool asCollection);
    void addPictures(const QStringList &paths, bool asCollection);
    void addToLevel(Tileset tileset);

    Document &m_document;
    Workbench &m_workbench;
    QList<Tileset> m_tilesets;
    Stamp m_marked;
    QComboBox *m_chooser;
    TilesetView *m_view;
    TileNotice *m_notice;
    TileEditor *m_editor = nullptr; // Until it is first wanted.

    QAction *m_editTiles = nullptr;
    QAction *m_collision = nullptr;
    QAction *m_settings = nullptr;
    QAction *m_recut = nullptr;
    QAction *m_replace = nullptr;
    QAction *m_extend = nullptr;
    QAction *m_moveOut = nullptr;
    QAction *m_embed = nullptr;
    QAction *m_remove = nullptr;
};
