#include "editor/conflictbar.h"

#include "editor/widgets.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

ConflictBar::ConflictBar(Document &document, FileWatcher &watcher)
{
    QLabel *text = dressAsNotice(*this);
    const auto addChoice = [&](const QString &label, const QString &hint, bool reloads) {
        auto *button = new QPushButton(label);
        button->setToolTip(hint);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [&document, &watcher, reloads] { watcher.settle(document.current(), reloads); });
    };
    addChoice(tr("&Reload"), tr("Undo brings your version back"), true);
    addChoice(tr("&Keep Mine"), tr("Saving will ask before it replaces the other version"), false);
    const auto follow = [this, text, &document, &watcher] {
        text->setText(
            tr("%1 has been changed by another program, and has unsaved changes here.").arg(document.name()));
        setVisible(watcher.isInConflict(document.current()));
    };
    connect(&watcher, &FileWatcher::conflictsChanged, this, follow);
    connect(&document, &Document::statusChanged, this, follow);
    hide();
}
