#pragma once

#include "editor/menucommand.h"

#include <QWidget>

class CommandList;
class Keymap;
class QKeyEvent;
class QLabel;
class QPushButton;

// The list in which shortcuts are changed. A change holds at once.
class ShortcutEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ShortcutEditor(Keymap &keymap);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void listen(bool on);
    void hear(const QKeyEvent &press);
    void propose(const Shortcuts &shortcuts);
    void bind(const Shortcuts &shortcuts);
    void resetAll();
    void showState(const QString &note = {});

    Keymap &m_keymap;
    CommandList *m_list;
    QPushButton *m_change; // Checked while it waits for keys.
    QPushButton *m_clear;
    QPushButton *m_reset;
    QPushButton *m_reassign;
    QLabel *m_note;
    Shortcuts m_contested;
};
