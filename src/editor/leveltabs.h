#pragma once

#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QTabBar>

class FileActions;
class QMenu;

// A tab for each open level. Each keeps its camera and layers, also from one start to the next.
class LevelTabs : public QTabBar
{
    Q_OBJECT

public:
    // Make it after all else that answers the opening of a level, as it has the last word on the view.
    LevelTabs(Workbench &workbench, FileActions &files, QMenu &menu);

    void remember(); // In the user's settings.
    bool reopen();   // Returns whether any level came back.

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Place
    {
        SceneView::Outlook outlook;
        QList<LayerId> layers; // The current one last.
    };

    Place place() const;
    void goTo(Place place);
    void follow();

    Workbench &m_workbench;
    Document &m_document;
    FileActions &m_files;
    QHash<const QObject *, Place> m_places;
};
