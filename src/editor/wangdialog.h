#pragma once

#include "level/painting.h"
#include "level/wanglayouts.h"

#include <QDialog>

#include <memory>

class WangSheet;
namespace Ui {
class WangDialog;
}

// Makes a Wang set or changes one, on a copy.
class WangDialog : public QDialog
{
    Q_OBJECT

public:
    // A `set` of -1 asks for a new one, on any of the tilesets.
    WangDialog(QWidget *parent, const QList<Tileset> &tilesets, const WangInk &ink);
    ~WangDialog() override;

    WangInk ink() const;
    const WangSet &set() const { return m_set; }

private:
    void connectColors();
    void chooseTileset();
    void chooseMethod();
    void touch(QPoint cell, int point, bool clears, bool isPress);
    void lay(const WangLayout &layout, QPoint first);
    void change(const std::function<void()> &edit, bool isNewStep = true);
    void step(QList<WangSet> &from, QList<WangSet> &to);
    void showSet();
    int color() const;
    const WangLayout *chosenLayout() const;

    std::unique_ptr<Ui::WangDialog> m_ui;
    WangSheet *m_sheet;
    QList<Tileset> m_tilesets;
    int m_index;
    WangSet m_set;
    QList<WangSet> m_past;
    QList<WangSet> m_future;
    bool m_stepIsOpen = false; // The drag or typing under way has its entry in m_past.
};
