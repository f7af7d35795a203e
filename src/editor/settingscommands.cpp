#include "editor/settingscommands.h"

#include "editor/commandpalette.h"
#include "editor/keymap.h"
#include "editor/preferences.h"
#include "scene/latinkeys.h"

#include <QMainWindow>
#include <QMenuBar>

void addSettingsCommands(QMainWindow &window, QMenu &edit, QMenu &help)
{
    edit.addSeparator();
    QAction *preferences = edit.addAction(Preferences::tr("Pre&ferences…"), Qt::CTRL | Qt::Key_Comma);
    preferences->setMenuRole(QAction::PreferencesRole);
    auto *palette = new QAction(Preferences::tr("&Command Palette…"), &help);
    palette->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_K});
    auto *shortcuts = new QAction(Preferences::tr("&Keyboard Shortcuts…"), &help);
    help.insertActions(help.insertSeparator(help.actions().value(0)), {palette, shortcuts});

    auto *keymap = new Keymap(*window.menuBar());
    new LatinKeys(&window);
    QObject::connect(preferences, &QAction::triggered, keymap,
                     [keymap, &window] { Preferences(*keymap, window).exec(); });
    QObject::connect(palette, &QAction::triggered, keymap,
                     [keymap, &window] { (new CommandPalette(*keymap, window))->show(); });
    QObject::connect(shortcuts, &QAction::triggered, keymap, [keymap, &window] {
        Preferences dialog(*keymap, window);
        dialog.focusShortcuts();
        dialog.exec();
    });
}
