#pragma once

#include <QDialog>

class Keymap;
class QFormLayout;

// The theme, the language and the shortcuts. Each choice is kept as it is made.
class Preferences : public QDialog
{
    Q_OBJECT

public:
    Preferences(Keymap &keymap, QWidget &window);

    void focusShortcuts() { m_shortcuts->setFocus(); }

private:
    void addTheme(QFormLayout &form);
    void addLanguage(QFormLayout &form);

    QWidget *m_shortcuts;
};
