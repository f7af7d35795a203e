#pragma once

#include "editor/presets.h"
#include "editor/saver.h"
#include "formats/levelfile.h"

class QMenu;
class QToolBar;
class RecentFiles;

// Getting levels into and out of the document. The functions that return a bool return whether the thing was
// done.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document &document, FileWatcher &watcher, QWidget &window, QMenu &menu, QToolBar &bar);

    static bool canOpen(const QString &path);
    bool open(const QString &given) { return openWith(loadLevel, given); } // Or turns to it, if it is open.
    bool openWith(const LevelLoader &load, const QString &given);
    void chooseAndOpen();
    void createEmpty(); // Asks for its size.
    void createFrom(Preset preset);
    void openBlank();
    bool close(OpenLevel &level);
    bool mayQuit(); // Offers to save each level that is not.

signals:
    void turnedTo();   // A level that was asked for, though it may have been current already.
    void lastClosed(); // A blank one has taken its place.

private:
    void addNewCommands(QMenu &menu, QToolBar &bar);
    void saveAll();
    bool mayDiscard(OpenLevel &level);

    Document &m_document;
    QWidget &m_window;
    Saver m_saver;
    RecentFiles *m_recent;
};
