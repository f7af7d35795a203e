#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

// The docks and toolbars around the scene: where they lie, putting them away, and the keyboard's way
// through them.
class Panels : public QObject
{
    Q_OBJECT

public:
    // The docks are in the order that the keyboard visits them. Their present layout is the default.
    Panels(QMainWindow &window, QWidget &scene, const QList<QDockWidget *> &docks, QMenu &viewMenu);

    void setAway(bool isAway); // Toolbars too.

    void restore(); // From the user's settings.
    void remember() const;

    // Brings the dock to the front if that other one is there in its place.
    void swapIn(QDockWidget &dock, QDockWidget &other) const;

private:
    void stow(bool withToolBars);
    void unstow();
    void arrange(const QByteArray &state);
    void reset();
    void focusNext(int step);
    void retitle();

    QMainWindow &m_window;
    QWidget &m_scene;
    QList<QDockWidget *> m_docks;
    QByteArray m_default;
    QByteArray m_stowed; // The layout to come back to. Empty while the panels are out.
    QAction *m_sceneOnly = nullptr;
};
