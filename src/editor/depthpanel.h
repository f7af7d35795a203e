#pragma once

#include <QWidget>

#include <functional>

class QMenu;
class Workbench;
struct Level;

// The layers seen from the side, and the commands that arrange them in depth.
class DepthPanel : public QWidget
{
    Q_OBJECT

public:
    DepthPanel(Workbench &bench, QMenu &layerMenu, QMenu &viewMenu);

private:
    void spread();
    void sort();
    void takeAsReference();
    void lineUpHere();
    void edit(const QString &label, const std::function<void(Level &)> &apply, const QString &ifUnchanged);

    Workbench &m_bench;
};
