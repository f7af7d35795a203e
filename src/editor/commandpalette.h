#pragma once

#include <QFrame>

class CommandList;
class Keymap;

// Runs any command of the menus by a few letters of its name. It deletes itself when it closes.
class CommandPalette : public QFrame
{
    Q_OBJECT

public:
    CommandPalette(const Keymap &keymap, QWidget &window);

private:
    void runCurrent();

    CommandList *m_list;
};
