#pragma once

#include "scene/workbench.h"

class QLabel;
class QStatusBar;

// What the status bar says of the tool in hand and of the cell under the pointer.
class ToolStatus : public QObject
{
    Q_OBJECT

public:
    // Make it after the window's tools, whose hints it shows.
    ToolStatus(Workbench &workbench, QStatusBar &bar);

    void setOverridingHint(const QString &hint); // Empty for the tool's own.

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void showHint();
    void showCell();

    Workbench &m_workbench;
    QList<QAction *> m_tools;
    QString m_override;
    QLabel *m_hint;
    QLabel *m_cell;
};
