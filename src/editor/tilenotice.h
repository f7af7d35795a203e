#pragma once

#include "document/document.h"
#include "level/sheetfit.h"

#include <QFrame>

class QLabel;
class QToolBar;

// Renumbers a level that opens with a resized sheet and says so, or asks where that cannot be known.
class TileNotice : public QFrame
{
    Q_OBJECT

public:
    explicit TileNotice(Document &document);

    // One undoable step, if any sheet has changed. Call it after pictures have been loaded anew.
    void fitLevel();

    void report(const SheetFit &fit);

signals:
    void raised();

private:
    static QString describe(const SheetFit &fit);
    void follow();
    void offerDoubt();
    void say(const QString &text);

    Document &m_document;
    QList<Tileset> m_tilesets;
    Properties m_properties;
    bool m_isAsking = false;
    QLabel *m_text;
    QToolBar *m_answers;
};
