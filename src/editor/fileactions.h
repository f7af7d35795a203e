#pragma once

#include "document/document.h"

class QMenu;
class QToolBar;
class RecentFiles;

// Getting levels into and out of the document, with all the asking that this takes.
// The functions that return a bool return whether the thing was done.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(Document &document, QWidget &window, QMenu &menu, QToolBar &bar);

    static bool canOpen(const QString &path);
    bool open(const QString &path);
    bool mayDiscard(); // Offers to save unsaved work.

signals:
    void saved();

private:
    void createLevel();
    void chooseAndOpen();
    bool load(const QString &path);
    bool save();
    bool saveAs();
    bool saveTo(const QString &path);
    bool saveSample();
    void finishSaving(const QString &path);

    Document &m_document;
    QWidget &m_window;
    RecentFiles *m_recent;
};
