#pragma once

#include "document/filewatcher.h"

#include <QCoreApplication>

class QWidget;

// Saves the current level, with all the asking that this takes. Each returns whether it was saved.
class Saver
{
    Q_DECLARE_TR_FUNCTIONS(Saver)

public:
    Saver(Document &document, FileWatcher &watcher, QWidget &window)
        : m_document(document), m_watcher(watcher), m_window(window)
    {}

    bool save();
    bool saveAs();

private:
    bool saveTo(const QString &path);
    bool saveSample();
    bool offerAnotherPlace(const QString &name, const QString &cause);

    Document &m_document;
    FileWatcher &m_watcher;
    QWidget &m_window;
};

void finishTyping(); // A number still being typed counts as entered.
