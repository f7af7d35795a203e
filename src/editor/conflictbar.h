#pragma once

#include "document/filewatcher.h"

#include <QFrame>

// Asks which to keep, for as long as the current level has changed both here and on disk.
class ConflictBar : public QFrame
{
    Q_OBJECT

public:
    ConflictBar(Document &document, FileWatcher &watcher);
};
