#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QComboBox;
class QMenu;
class TilesetView;

// The level's tilesets, to pick from and to add to.
class TilesetPanel : public QWidget
{
    Q_OBJECT

public:
    // Fills the menu with the commands.
    TilesetPanel(Document &document, Workbench &workbench, QMenu &menu);

    static bool isTilesetFile(const QString &path);

    // Tileset files are added as they are, one picture as a sheet and several as a collection.
    void add(const QStringList &paths);

private:
    void follow();
    void followStamp();
    void showChosen();
    void chooseFiles(const QString &title, const QStringList &suffixes, bool asCollection);
    void addPictures(const QStringList &paths, bool asCollection);
    void addToLevel(Tileset tileset);

    Document &m_document;
    Workbench &m_workbench;
    QList<Tileset> m_tilesets;
    Stamp m_marked;
    QComboBox *m_chooser;
    TilesetView *m_view;
};
