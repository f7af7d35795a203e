#pragma once

#include "document/document.h"
#include "editor/projectpreviews.h"

#include <QListWidget>

// Levels with their previews. Those that are open are marked.
class ProjectList : public QListWidget
{
    Q_OBJECT

public:
    explicit ProjectList(Document &document);

    void setLevels(const QList<ProjectLevel> &levels); // Keeps the current one, and the place in the list.
    void setAdvice(const QString &text) { m_advice = text; } // Shown while it is empty.
    void chooseCurrent();
    ProjectPreviews &previews() { return m_previews; }

signals:
    void chosen(const QString &path);
    void typed(const QString &text);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyboardSearch(const QString &text) override { emit typed(text); }
    void paintEvent(QPaintEvent *event) override;

private:
    class Delegate;

    Document &m_document;
    QList<ProjectLevel> m_levels; // By row.
    ProjectPreviews m_previews;
    QString m_advice;
};
