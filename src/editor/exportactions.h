#pragma once

#include "web/webexport.h"

#include <QObject>

class Document;
class QMenu;
class SceneView;

// File > Export. Each level's last export is kept in the user's settings, to be repeated.
class ExportActions : public QObject
{
    Q_OBJECT

public:
    ExportActions(Document &document, SceneView &view, QMenu &fileMenu);

private:
    struct Job
    {
        WebTarget target = WebTarget::Canvas;
        QString folder;
    };

    void choose(WebTarget target);
    void repeat();
    void run(const Job &job, bool isRepeat);
    bool mayReplaceWhatIsIn(const QString &folder) const;
    void recall();
    QString title() const;
    QString settingsKey() const;

    Document &m_document;
    QWidget &m_window;
    std::optional<Job> m_last;
    QStringList m_lastNotes;
};
