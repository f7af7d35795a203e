#pragma once

#include "document/document.h"

#include <QFrame>

class QLabel;

// Asks where the file is now, and points the level there.
void locateMissingFile(QWidget &parent, Document &document, QString missing);

// A notice over the scene for as long as the level lacks a file, with the way to mend that.
class MissingBar : public QFrame
{
    Q_OBJECT

public:
    explicit MissingBar(Document &document, QWidget *parent = nullptr);

    QAction *locateAction() const { return m_locate; }

private:
    void follow();

    Document &m_document;
    Level m_checked;
    QStringList m_missing;
    QLabel *m_text;
    QAction *m_locate;
};
